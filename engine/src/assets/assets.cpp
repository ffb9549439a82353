#include "assets/atlas_file.hpp"
#include "assets/file_search.hpp"

#include <hibana/assets/assets.hpp>
#include <hibana/assets/file_cache.hpp>
#include <hibana/core/error.hpp>
#include <hibana/core/input_file.hpp>
#include <hibana/core/utf8_path.hpp>
#include <hibana/platform/executable.hpp>
#include <hibana/render/renderer.hpp>

#include <algorithm>
#include <list>

namespace hibana {
namespace {

namespace fs = std::filesystem;

/// One cache for each way of loading.
template <class Handle, class Options>
struct FileCaches {
    using Entry = std::pair<Options, FileCache<Handle>>;

    FileCache<Handle>& with(const Options& options) {
        const auto known = std::ranges::find(entries, options, &Entry::first);
        return known != entries.end() ? known->second : entries.emplace_back(options, FileCache<Handle>()).second;
    }

    void releaseUnused() {
        for (auto& [options, cache] : entries) {
            cache.releaseUnused();
        }
    }

    std::list<Entry> entries;
};

} // namespace

struct Assets::Caches {
    FileCaches<SpriteAtlas, TextureOptions> atlases;
    FileCaches<Texture, TextureOptions> textures;
    FileCaches<Font, int> fonts;
    FileCache<Shader> shaders;
};

Assets::Assets(Renderer& renderer) : renderer_(renderer), caches_(std::make_unique<Caches>()) {
    const fs::path home = executableFolder();
    folders_ = {home / "assets", home, fs::path()};
}

Assets::~Assets() = default;

Texture Assets::texture(const fs::path& path, const TextureOptions& options) {
    return cachedTexture(path, options, [](const fs::path& file) { return Image::load(file); });
}

Texture Assets::cachedTexture(const fs::path& path, const TextureOptions& options,
                              FunctionRef<Image(const fs::path&)> read) {
    return caches_->textures.with(options).get(*this, path, [&](const fs::path& file) {
        const Image image = read(file);
        try {
            return texture(image, options);
        } catch (const Error& cause) {
            throw Error("cannot make a texture of ", toUtf8(file), ": ", cause.what());
        }
    });
}

Texture Assets::texture(const Image& image, const TextureOptions& options) {
    return renderer_.createTexture(image, options);
}

Shader Assets::shader(const fs::path& path) {
    return caches_->shaders.get(*this, path, [this](const fs::path& file) {
        std::string source;
        try {
            source = readInputFile(file, Shader::largestSource);
        } catch (const std::runtime_error& cause) {
            throw Error("cannot load the shader ", toUtf8(file), ": ", cause.what());
        }
        return renderer_.createShader(source, toUtf8(file));
    });
}

Font Assets::font(const fs::path& path, int index) {
    return cachedFont(path, index, [index](const fs::path& file) { return Font::load(file, index); });
}

Font Assets::cachedFont(const fs::path& path, int index, FunctionRef<Font(const fs::path&)> read) {
    return caches_->fonts.with(index).get(*this, path, read);
}

std::optional<Texture> Assets::findTexture(const fs::path& path, const TextureOptions& options) {
    return caches_->textures.with(options).find(*this, path);
}

std::optional<Font> Assets::findFont(const fs::path& path, int index) {
    return caches_->fonts.with(index).find(*this, path);
}

SpriteAtlas Assets::atlas(const fs::path& path, const TextureOptions& options) {
    return caches_->atlases.with(options).get(*this, path, [&](const fs::path& file) {
        return loadAtlas(file, [&](const fs::path& image) { return texture(image, options); });
    });
}

fs::path Assets::find(const fs::path& path) const { return findFile(folders_, path); }

void Assets::addFolder(const fs::path& folder) { folders_.insert(folders_.begin(), executableFolder() / folder); }

void Assets::releaseUnused() {
    caches_->atlases.releaseUnused(); // They hold textures.
    caches_->textures.releaseUnused();
    caches_->fonts.releaseUnused();
    caches_->shaders.releaseUnused();
}

} // namespace hibana
