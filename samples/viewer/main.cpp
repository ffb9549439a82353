// Shows an image, or a specimen of a font. In a window it is centred, and shrunk to fit; headless, it is 1:1.

#include "specimen.hpp"

#include <hibana/core/utf8_path.hpp>
#include <hibana/hibana.hpp>

#include <algorithm>
#include <fstream>

using namespace hibana;

namespace {

/// By content, as the loaders go.
bool isFont(const std::filesystem::path& file) {
    std::string opening(4, ' ');
    std::ifstream(file, std::ios::binary).read(opening.data(), 4);
    return opening == std::string_view("\0\1\0\0", 4) || opening == "OTTO" || opening == "ttcf" || opening == "true" ||
           opening.starts_with("wOF");
}

class Viewer : public Scene {
public:
    explicit Viewer(const Arguments& arguments) {
        if (arguments.values.size() != 1 || arguments.values[0].empty()) {
            throw Error("give the viewer one image or font file; see --help");
        }
        const std::filesystem::path file = std::filesystem::absolute(arguments.values[0]);
        picture_ =
            isFont(file) ? NodeRef<Node>(add<Specimen>(assets().font(file))) : add<Sprite>(assets().texture(file));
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
    return App::create(argc, argv).usage("FILE").window({.title = "Viewer"}).run<Viewer>();
}
