// Shows an image file. In a window it is centred, and shrunk to fit; headless, the picture is the image at 1:1.

#include <hibana/core/utf8_path.hpp>
#include <hibana/hibana.hpp>

#include <algorithm>

using namespace hibana;

namespace {

class Viewer : public Scene {
public:
    explicit Viewer(const Arguments& arguments) {
        if (arguments.values.size() != 1 || arguments.values[0].empty()) {
            throw Error("give the viewer one image file; see --help");
        }
        const std::filesystem::path file = std::filesystem::absolute(arguments.values[0]);
        picture_ = add<Sprite>(assets().texture(file));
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
    NodeRef<Sprite> picture_;
};

} // namespace

int main(int argc, char** argv) {
    return App::create(argc, argv).usage("FILE").window({.title = "Viewer"}).run<Viewer>();
}
