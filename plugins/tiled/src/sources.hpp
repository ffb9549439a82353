#pragma once

#include "document.hpp"

#include <hibana/assets/assets.hpp>

#include <map>
#include <tuple>

namespace hibana::tiled {

/// What is left of one of a map's limits.
class Allowance {
public:
    Allowance(std::int64_t limit, const char* what) : limit_(limit), what_(what) {}

    /// Throws, at that place, if there is not so much left.
    void take(std::int64_t amount, const Element& place) {
        used_ += amount;
        if (used_ > limit_) {
            place.refuse(concat("the map is past the limit of ", limit_, " ", what_));
        }
    }

private:
    std::int64_t limit_;
    const char* what_;
    std::int64_t used_ = 0;
};

/// Opens the files of one map, and has hot reload watch them.
class Sources {
public:
    Sources(Assets& assets, const TextureOptions& options);

    /// Calls `read` with the root of a file of that kind, and names the file in any error. Throws if the file is open
    /// already, further out.
    void open(const std::filesystem::path& file, std::string_view kind, FunctionRef<void(const Element&)> read);
    /// That of a tileset, a tile or an image layer, less its transparent colour. By default it wraps as the map's
    /// options say.
    [[nodiscard]] Texture imageOf(const Element& owner, std::optional<Wrap> wrap = {});

    [[nodiscard]] Allowance& copiedBytes() { return copiedBytes_; }

private:
    Assets& assets_;
    TextureOptions options_;
    Allowance copiedBytes_;
    std::vector<std::filesystem::path> open_;
    std::map<std::tuple<std::filesystem::path, std::string, Wrap>, Texture> keyed_;
};

} // namespace hibana::tiled
