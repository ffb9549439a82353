#include "assets/file_search.hpp"

#include <hibana/assets/assets.hpp>
#include <hibana/core/error.hpp>
#include <hibana/core/input_file.hpp>
#include <hibana/core/utf8_path.hpp>
#include <hibana/platform/executable.hpp>
#include <hibana/render/renderer.hpp>

#include <algorithm>
#include <list>
#include <unordered_map>

namespace hibana {
namespace {

namespace fs = std::filesystem;

/// Holds each file's asset once, however its path is spelled. Asking again by the same spelling touches no disk.
template <class Handle>
class Cache {
public:
    Handle get(const Assets& assets, const fs::path& path, const auto& load) {
        if (const auto known = bySpelling_.find(path.native()); known != bySpelling_.end()) {
            return *known->second;
        }
        const fs::path file = assets.find(path);
        const fs::path identity = fs::canonical(file);
        auto entry = byFile_.find(identity.native());
        if (entry == byFile_.end()) {
            entry = byFile_.emplace(identity.native(), load(file)).first;
        }
        bySpelling_.emplace(path.native(), &entry->second);
        return entry->second;
    }

    void forgetSpellings() { bySpelling_.clear(); }

    void releaseUnused() {
        forgetSpellings();
        std::erase_if(byFile_, [](const auto& entry) { return entry.second.useCount() == 1; });
    }

private:
    std::unordered_map<fs::path::string_type, Handle> byFile_;
    std::unordered_map<fs::path::string_type, const Handle*> bySpelling_;
};

} // namespace

struct Assets::Caches {
    Cache<Texture>& texturesWith(const TextureOptions& options) {
        const auto known = std::ranges::find(textures, options, &std::pair<TextureOptions, Cache<Texture>>::first);
        return known != textures.end() ? known->second : textures.emplace_back(options, Cache<Texture>()).second;
    }

    void forEach(const auto& visit) {
        for (auto& [options, cache] : textures) {
            visit(cache);
        }
        visit(fonts);
        visit(shaders);
    }

    std::list<std::pair<TextureOptions, Cache<Texture>>> textures;
    Cache<Font> fonts;
    Cache<Shader> shaders;
};

Assets::Assets(Renderer& renderer) : renderer_(renderer), caches_(std::make_unique<Caches>()) {
    const fs::path home = executableFolder();
    folders_ = {home / "assets", home, fs::path()};
}

Assets::~Assets() = default;

Texture Assets::texture(const fs::path& path, const TextureOptions& options) {
    return caches_->texturesWith(options).get(*this, path, [&](const fs::path& file) {
        const Image image = Image::load(file);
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

Font Assets::font(const fs::path& path) { return caches_->fonts.get(*this, path, Font::load); }

fs::path Assets::find(const fs::path& path) const { return findFile(folders_, path); }

void Assets::addFolder(const fs::path& folder) {
    folders_.insert(folders_.begin(), executableFolder() / folder);
    caches_->forEach([](auto& cache) { cache.forgetSpellings(); });
}

void Assets::releaseUnused() {
    caches_->forEach([](auto& cache) { cache.releaseUnused(); });
}

} // namespace hibana
