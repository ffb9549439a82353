#include "assets/file_search.hpp"

#include <hibana/assets/assets.hpp>
#include <hibana/core/error.hpp>
#include <hibana/core/utf8_path.hpp>
#include <hibana/platform/executable.hpp>
#include <hibana/render/renderer.hpp>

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
    Cache<Texture> textures;
    Cache<Font> fonts;
};

Assets::Assets(Renderer& renderer) : renderer_(renderer), caches_(std::make_unique<Caches>()) {
    const fs::path home = executableFolder();
    folders_ = {home / "assets", home, fs::path()};
}

Assets::~Assets() = default;

Texture Assets::texture(const fs::path& path) {
    return caches_->textures.get(*this, path, [this](const fs::path& file) {
        const Image image = Image::load(file);
        try {
            return texture(image);
        } catch (const Error& cause) {
            throw Error("cannot make a texture of ", toUtf8(file), ": ", cause.what());
        }
    });
}

Texture Assets::texture(const Image& image) { return renderer_.createTexture(image); }

Font Assets::font(const fs::path& path) { return caches_->fonts.get(*this, path, Font::load); }

fs::path Assets::find(const fs::path& path) const { return findFile(folders_, path); }

void Assets::addFolder(const fs::path& folder) {
    folders_.insert(folders_.begin(), executableFolder() / folder);
    caches_->textures.forgetSpellings();
    caches_->fonts.forgetSpellings();
}

void Assets::releaseUnused() {
    caches_->textures.releaseUnused();
    caches_->fonts.releaseUnused();
}

} // namespace hibana
