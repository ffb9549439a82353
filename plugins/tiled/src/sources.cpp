#include "sources.hpp"

#include <hibana/assets/file_watcher.hpp>
#include <hibana/core/input_file.hpp>
#include <hibana/core/utf8_path.hpp>
#include <hibana/tiled/tiled_map.hpp>

#include <algorithm>

namespace hibana::tiled {

Sources::Sources(Assets& assets, const TextureOptions& options)
    : assets_(assets), options_(options),
      copiedBytes_(TiledMap::mostCopiedBytes, "bytes of copied templates and images") {}

void Sources::open(const std::filesystem::path& file, std::string_view kind, FunctionRef<void(const Element&)> read) {
    try {
        assets_.watcher().dependOn(file);
        std::filesystem::path identity = std::filesystem::canonical(assets_.find(file));
        if (std::ranges::find(open_, identity) != open_.end()) {
            throw Error("it refers back to itself");
        }
        if (open_.size() == TiledMap::deepestNesting) {
            throw Error("it is nested past the limit of ", open_.size(), " files");
        }
        const Document document(file, readInputFile(file, TiledMap::largestFile));
        open_.push_back(std::move(identity));
        read(document.root(kind));
        open_.pop_back();
    } catch (const std::runtime_error& cause) {
        throw Error("cannot load the ", kind, " ", toUtf8(file), ": ", cause.what());
    }
}

Texture Sources::imageOf(const Element& owner, std::optional<Wrap> wrap) {
    TextureOptions options = options_;
    options.wrap = wrap.value_or(options.wrap);
    const std::filesystem::path file = owner.file("image");
    assets_.watcher().dependOn(file);
    const std::string keyText = owner.text("transparentcolor");
    if (keyText.empty()) {
        return owner.trying([&] { return assets_.texture(file, options); });
    }
    Texture& texture = keyed_[{file, keyText, options.wrap}];
    if (!texture) {
        const Rgba key = owner.color("transparentcolor", {}).bytes();
        Image image = owner.trying([&] { return Image::load(assets_.find(file)); });
        copiedBytes_.take(static_cast<std::int64_t>(image.pixels().size_bytes()), owner);
        std::ranges::replace(image.pixels(), key, Rgba{0, 0, 0, 0});
        texture = owner.trying([&] { return assets_.texture(image, options); });
    }
    return texture;
}

} // namespace hibana::tiled
