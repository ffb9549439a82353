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

/// Runs `use`, and names the file in any error.
auto makingTextureOf(const fs::path& file, const auto& use) {
    try {
        return use();
    } catch (const Error& cause) {
        throw Error("cannot make a texture of ", toUtf8(file), ": ", cause.what());
    }
}

std::string readShader(const fs::path& file) {
    try {
        return readInputFile(file, Shader::largestSource);
    } catch (const std::runtime_error& cause) {
        throw Error("cannot load the shader ", toUtf8(file), ": ", cause.what());
    }
}

} // namespace

struct Assets::Caches {
    FileCaches<SpriteAtlas, TextureOptions> atlases;
    FileCaches<Texture, TextureOptions> textures;
    FileCaches<Font, int> fonts;
    FileCache<Shader> shaders;
};

Assets::Assets(Renderer& renderer, const Outside& outside, const Log& log)
    : renderer_(renderer), outside_(outside), watcher_(std::make_unique<FileWatcher>(log)),
      caches_(std::make_unique<Caches>()) {
    const fs::path home = executableFolder();
    folders_ = {home / "assets", home, fs::path()};
}

Assets::~Assets() = default;

Texture Assets::texture(const FilePath& path, const TextureOptions& options) {
    return cachedTexture(path, options, [](const fs::path& file) { return Image::load(file); });
}

Texture Assets::cachedTexture(const fs::path& path, const TextureOptions& options,
                              FunctionRef<Image(const fs::path&)> read) {
    return caches_->textures.with(options).get(
        *this, path,
        [&](const fs::path& file) {
            const Image image = read(file);
            return makingTextureOf(file, [&] { return texture(image, options); });
        },
        [this](const fs::path& file, const Texture& old) {
            const Image image = Image::load(file);
            makingTextureOf(file, [&] { renderer_.replaceTexture(old, image); });
        });
}

Texture Assets::texture(const Image& image, const TextureOptions& options) {
    return renderer_.createTexture(image, options);
}

Shader Assets::shader(const FilePath& path) {
    return caches_->shaders.get(
        *this, path, [this](const fs::path& file) { return renderer_.createShader(readShader(file), toUtf8(file)); },
        [this](const fs::path& file, const Shader& old) { renderer_.replaceShader(old, readShader(file)); });
}

Font Assets::font(const FilePath& path, int index) {
    return cachedFont(path, index, [index](const fs::path& file) { return Font::load(file, index); });
}

Font Assets::cachedFont(const fs::path& path, int index, FunctionRef<Font(const fs::path&)> read) {
    return caches_->fonts.with(index).get(*this, path, read, [index](const fs::path& file, const Font& old) {
        old.replaceWith(Font::load(file, index));
    });
}

std::optional<Texture> Assets::findTexture(const fs::path& path, const TextureOptions& options) {
    return caches_->textures.with(options).find(*this, path);
}

std::optional<Font> Assets::findFont(const fs::path& path, int index) {
    return caches_->fonts.with(index).find(*this, path);
}

SpriteAtlas Assets::atlas(const FilePath& path, const TextureOptions& options) {
    const auto load = [this, options](const fs::path& file) {
        return loadAtlas(file, [&](const fs::path& image) {
            watcher_->dependOn(image);
            return texture(image, options);
        });
    };
    return caches_->atlases.with(options).get(*this, path, load, [load](const fs::path& file, const SpriteAtlas& old) {
        old.replaceWith(load(file), toUtf8(file));
    });
}

fs::path Assets::find(const FilePath& path) const { return findFile(folders_, path); }

void Assets::addFolder(const FilePath& folder) { folders_.insert(folders_.begin(), executableFolder() / folder); }

void Assets::releaseUnused() {
    caches_->atlases.releaseUnused(); // They hold textures.
    caches_->textures.releaseUnused();
    caches_->fonts.releaseUnused();
    caches_->shaders.releaseUnused();
}

} // namespace hibana
