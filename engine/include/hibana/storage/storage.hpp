#pragma once

#include <hibana/core/utf8_path.hpp>
#include <hibana/storage/saved_values.hpp>

#include <optional>

namespace hibana {

/// A game's saves and settings, each under a name. The app has one as a service, once `AppBuilder::storage` has named
/// the game; in a headless run or a replay, that one is in memory.
///
/// A name is UTF-8 of at most `longestName` bytes that every platform takes for a plain file's. Any other throws.
class Storage {
public:
    /// The limits, in bytes.
    static constexpr std::size_t longestName = 120;
    static constexpr std::size_t largestEntry = std::size_t{64} << 20U;

    /// In memory.
    Storage() = default;
    /// In a folder, which the first write makes.
    explicit Storage(const FilePath& folder) : folder_(std::filesystem::absolute(folder)) {}
    /// In the folder that the platform gives this user for a game of this name.
    [[nodiscard]] static Storage ofGame(std::string_view game);
    /// Throws unless it is a name, as above.
    static void checkName(std::string_view name);

    /// Empty if it is in memory.
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

    /// Empty if there is none. Throws if there is one and it cannot be read.
    [[nodiscard]] std::optional<std::string> read(std::string_view name) const;
    /// Returns once the bytes are on the disk. If it throws, or the game is killed meanwhile, the old content is whole.
    void write(std::string_view name, std::string_view bytes);
    /// Does nothing if there is none.
    void remove(std::string_view name);
    /// In order.
    [[nodiscard]] std::vector<std::string> names() const;

    /// The same as `read` and `write`, as JSON. It has no values if there is none.
    [[nodiscard]] SavedValues load(std::string_view name) const;
    void save(std::string_view name, const SavedValues& values);

private:
    [[nodiscard]] std::filesystem::path pathOf(std::string_view name) const;
    /// Runs `work`, and names the file in any error.
    auto doing(const char* action, std::string_view name, const auto& work) const;

    std::filesystem::path folder_;
    std::map<std::string, std::string, std::less<>> memory_;
    bool hasWritten_ = false;
};

} // namespace hibana
