// Shows an image or a specimen of a font, or plays an atlas or a sound. In a window it is centred, and shrunk to fit;
// headless, it is 1:1.

#include "players.hpp"
#include "specimen.hpp"

#include <hibana/core/utf8_path.hpp>
#include <hibana/hibana.hpp>

#include <algorithm>
#include <fstream>

using namespace hibana;

namespace {

enum class FileKind : std::uint8_t { Image, Font, Atlas, Sound };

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
    return opensWith("{", "<") || endsWith(".json", ".xml") ? FileKind::Atlas : FileKind::Image;
}

std::filesystem::path fileIn(const Arguments& arguments) {
    if (arguments.values.size() != 1 || arguments.values[0].empty()) {
        throw Error("give the viewer one image, font, atlas or sound file; see --help");
    }
    return std::filesystem::absolute(arguments.values[0]);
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
        case FileKind::Sound:
            picture_ = add<SoundShow>(file);
            break;
        }
        const Vec2i size = picture_->size();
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
    return App::create(argc, argv).usage("FILE").window({.title = "Viewer"}).use<Audio>().run<Viewer>();
}
