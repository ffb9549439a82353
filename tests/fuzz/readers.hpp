#pragma once

#include <hibana/hibana.hpp>

namespace test {

/// One of the parsers that are Hibana's own, with good input to start from.
struct Reader {
    std::string_view name;
    std::vector<std::string> seeds;
    /// Reads the text and uses the result. It may throw `hibana::Error`, and nothing else.
    void (*feed)(hibana::App& app, const std::filesystem::path& folder, std::string_view text);
};

[[nodiscard]] const std::vector<Reader>& readers();

/// An app for them, and the files that their seeds name.
[[nodiscard]] hibana::App prepareForReaders(const std::filesystem::path& folder);

} // namespace test
