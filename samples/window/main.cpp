// What a game can do with its window. Drop an image on it to see it.

#include <hibana/core/utf8_path.hpp>
#include <hibana/hibana.hpp>

using namespace hibana;

namespace {

class Controls : public Scene {
public:
    Controls() {
        window().setIcon(fish_);
        picture_->setLocation({420, 60});
        window().filesDropped.connect(*this, [this](const auto& files) {
            try {
                picture_->setTexture(assets().texture(files.at(0)));
                window().setTitle(toUtf8(files.at(0).filename()));
            } catch (const Error& error) {
                log().warning(error.what());
            }
        });
    }

    void onUpdate() override {
        Window& shown = window();
        line_ = 0;
        toggle(Key::F, "F   Full screen", &Window::isFullScreen, &Window::setFullScreen);
        toggle(Key::B, "B   Borderless", &Window::isBorderless, &Window::setBorderless);
        toggle(Key::T, "T   Always on top", &Window::isAlwaysOnTop, &Window::setAlwaysOnTop);
        toggle(Key::R, "R   Resizable", &Window::isResizable, &Window::setResizable);
        toggle(Key::V, "V   Vsync", &Window::hasVsync, &Window::setVsync);
        if (offer(Key::S, concat("S   Size: ", shown.size().x, "x", shown.size().y, " at ", shown.pixelRatio(), "x"))) {
            shown.setSize(shown.size().x == 800 ? Vec2i{640, 480} : Vec2i{800, 450});
        }
        if (offer(Key::P, concat("P   Position: ", shown.position().x, ", ", shown.position().y))) {
            shown.setPosition({100, 120});
        }
        if (offer(Key::C, concat("C   Canvas: ", std::array{"fit", "integer", "expand"}.at(scaling_)))) {
            scaling_ = (scaling_ + 1) % 3;
            shown.setCanvas(CanvasConfig{{640, 360}, static_cast<CanvasScaling>(scaling_)});
        }
        if (offer(Key::M, "M   Next cursor")) {
            cursor_ = (cursor_ + 1) % 7;
            cursor_ < 6 ? shown.setCursor(static_cast<SystemCursor>(cursor_)) : shown.setCursor(fish_, {60, 32});
        }
        if (offer(Key::H, "H   Hide, capture or show the cursor")) {
            shown.setCursorMode(static_cast<CursorMode>((static_cast<int>(shown.cursorMode()) + 1) % 3));
        }
        draw().rectangle({{}, shown.canvas().size}, {colors::transparent, shown.isFocused() ? amber : Color{}, 3});
        draw().circle(mouse().position(), 8, {amber});
    }

private:
    static constexpr Color amber = Color::hex(0xFFB547);

    /// Lists a key, and returns whether it was pressed.
    bool offer(Key key, std::string_view caption) {
        draw().text(caption, {30, 30 + 30 * line_++});
        return keyboard()[key].pressed();
    }

    void toggle(Key key, std::string_view caption, bool (Window::*is)() const, void (Window::*set)(bool)) {
        if (const bool on = (window().*is)(); offer(key, concat(caption, on ? ": on" : ": off"))) {
            (window().*set)(!on);
        }
    }

    Image fish_ = Image::load(assets().find("fish.png"));
    NodeRef<Sprite> picture_ = add<Sprite>(assets().texture(fish_));
    int line_ = 0;
    int cursor_ = 0;
    std::size_t scaling_ = 0;
};

} // namespace

int main(int argc, char** argv) {
    return App::create(argc, argv)
        .window({.title = "Hibana window", .size = {800, 450}, .canvas = CanvasConfig{{640, 360}}})
        .background(Color::hex(0x161A26))
        .run<Controls>();
}
