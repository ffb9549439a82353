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
class FileCache {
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

/// One cache for each way of loading.
template <class Handle, class Options>
struct FileCaches {
    using Entry = std::pair<Options, FileCache<Handle>>;

    FileCache<Handle>& with(const Options& options) {
        const auto known = std::ranges::find(entries, options, &Entry::first);
        return known != entries.end() ? known->second : entries.emplace_back(options, FileCache<Handle>()).second;
    }

    std::list<Entry> entries;
};

} // namespace

struct Assets::Caches {
    void forEach(const auto& visit) {
        for (auto& [options, cache] : textures.entries) {
            visit(cache);
        }
        for (auto& [index, cache] : fonts.entries) {
            visit(cache);
        }
        visit(shaders);
    }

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
    return caches_->textures.with(options).get(*this, path, [&](const fs::path& file) {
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

Font Assets::font(const fs::path& path, int index) {
    return caches_->fonts.with(index).get(*this, path,
                                          [index](const fs::path& file) { return Font::load(file, index); });
}

fs::path Assets::find(const fs::path& path) const { return findFile(folders_, path); }

void Assets::addFolder(const fs::path& folder) {
    folders_.insert(folders_.begin(), executableFolder() / folder);
    caches_->forEach([](auto& cache) { cache.forgetSpellings(); });
}

void Assets::releaseUnused() {
    caches_->forEach([](auto& cache) { cache.releaseUnused(); });
}

} // namespace hibana
