// Shows an image, a Tiled map or a specimen of a font, or plays an atlas or a sound. In a window it is centred, and
// shrunk to fit; headless, it is 1:1. With --hot-reload it follows the file as that is saved.

#include "players.hpp"
#include "specimen.hpp"

#include <hibana/core/utf8_path.hpp>
#include <hibana/hibana.hpp>
#include <hibana/tiled.hpp>

#include <algorithm>
#include <fstream>

using namespace hibana;

namespace {

enum class FileKind : std::uint8_t { Image, Font, Atlas, Sound, Map };

/// Atlases and maps are both XML or JSON.
bool namesTiles(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    const std::string text(std::istreambuf_iterator<char>(stream), {});
    return text.find("tilewidth") != std::string::npos;
}

/// A whole map, with its top left corner at the node's.
class MapShow : public Node {
public:
    explicit MapShow(const std::filesystem::path& file) : level_(add<TiledLevel>(file)) {
        level_->setParallax(false);
        level_->reloaded.connect([this] { fit(); });
        fit();
    }

private:
    void fit() {
        const Rect extent = level_->map().extent();
        level_->setLocation(-extent.location);
        setSize({std::max(std::ceil(extent.size.x), 1.f), std::max(std::ceil(extent.size.y), 1.f)});
    }

    NodeRef<TiledLevel> level_;
};

/// By content, as the loaders go. The extension picks the loader that will say what is wrong with any other file.
FileKind kindOf(const std::filesystem::path& file) {
    using namespace std::string_view_literals;
    std::string opening(4, ' ');
    std::ifstream(file, std::ios::binary).read(opening.data(), 4);
    const auto opensWith = [&opening](auto... marks) { return (opening.starts_with(marks) || ...); };
    const auto endsWith = [&file](auto... extensions) { return ((file.extension() == extensions) || ...); };
    if (opensWith("\0\1\0\0"sv, "OTTO", "ttcf", "true", "wOF")) {
        return FileKind::Font;
    }
    if (opensWith("RIFF", "OggS", "fLaC", "ID3", "\xFF\xFB") || endsWith(".wav", ".ogg", ".flac", ".mp3")) {
        return FileKind::Sound;
    }
    if (opensWith("{", "<") || endsWith(".json", ".xml")) {
        return endsWith(".tmx", ".tmj") || namesTiles(file) ? FileKind::Map : FileKind::Atlas;
    }
    return endsWith(".tmx", ".tmj") ? FileKind::Map : FileKind::Image;
}

std::filesystem::path fileIn(const Arguments& arguments) {
    if (arguments.values.size() != 1 || arguments.values[0].empty()) {
        throw Error("give the viewer one image, map, font, atlas or sound file; see --help");
    }
    return std::filesystem::absolute(fromUtf8(arguments.values[0]));
}

class Viewer : public Scene {
public:
    explicit Viewer(const Arguments& arguments) {
        const std::filesystem::path file = fileIn(arguments);
        switch (kindOf(file)) {
        case FileKind::Image:
            picture_ = add<Sprite>(assets().texture(file));
            break;
        case FileKind::Font:
            picture_ = add<Specimen>(assets().font(file));
            break;
        case FileKind::Atlas:
            picture_ = add<ClipShow>(assets().atlas(file, {.filter = Filter::Nearest}));
            break;
        case FileKind::Map:
            picture_ = add<MapShow>(file);
            break;
        case FileKind::Sound:
            picture_ = add<SoundShow>(file);
            break;
        }
        const Vec2i size = Vec2{std::fmin(picture_->size().x, 1e9f), std::fmin(picture_->size().y, 1e9f)};
        window().setTitle(concat(toUtf8(file.filename()), " (", size.x, "x", size.y, ")"));
        if (window().isHeadless()) {
            window().setSize(size);
        }
    }

    void onLateUpdate() override {
        const Vec2 room = window().size();
        const Vec2 size = picture_->size();
        const float scale = std::min({1.f, room.x / size.x, room.y / size.y});
        picture_->setScale(scale);
        picture_->setLocation(Vec2i((room - size * scale) * 0.5f));
        if (keyboard()[Key::Escape].pressed()) {
            exit();
        }
    }

private:
    NodeRef<Node> picture_;
};

} // namespace

int main(int argc, char** argv) {
    return App::create(argc, argv)
        .usage("FILE")
        .window({.title = "Viewer"})
        .use<Audio>()
        .use<TiledPlugin>([](TiledConfig& tiled) { tiled.textures.filter = Filter::Nearest; })
        .run<Viewer>();
}
