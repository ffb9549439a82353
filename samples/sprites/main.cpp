// The ways to show a texture.

#include <hibana/hibana.hpp>

using namespace hibana;

namespace {

class Sprites : public Scene {
public:
    Sprites() {
        const Texture checks = assets().texture("checks.png", {.wrap = Wrap::Repeat});
        swimmer_ = show<Sprite>("Sheet", fish_[0]);
        show<Sprite>("Flip", fish_[0])->setFlip({.x = true});
        show<Sprite>("Tint", fish_[0])->setTint({0.5f, 1, 1});
        hurt_ = show<Sprite>("Flash", fish_[0]);
        show<Sprite>("Opacity", fish_[0])->setOpacity(0.4f);
        show<Sprite>("Region", fish_[0].region({{32, 12}, {32, 32}}))->setScale(3);
        belt_ = show<Sprite>("Wrap", checks);
        panel_ = show<NineSliceSprite>("Nine-slice", assets().texture("panel.png"), SliceBorders::all(16));
        pie_ = show<PieSprite>("Pie", checks);
        door_ = show<WarpedSprite>("Free corners", checks);
    }

    void onUpdate() override {
        const auto now = static_cast<float>(time().total());
        const float wave = std::sin(now * 2);
        swimmer_->setTexture(fish_[static_cast<int>(now * 8) % fish_.count()]);
        hurt_->setFlash(colors::white.faded(std::abs(wave)));
        belt_->setRegion({{now * 20, 0}, {84, 48}});
        panel_->setSize({76 + 12 * wave, 64 - 12 * wave});
        pie_->setSweep(360_deg * std::fmod(now / 3, 1.f));
        door_->setCorners({{0, 0}, {64, 12 * wave}, {64, 64 - 12 * wave}, {0, 64}});
    }

private:
    /// Adds a sprite in the next cell of a grid, over its caption.
    template <class T>
    NodeRef<T> show(std::string_view caption, const auto&... args) {
        const Vec2 cell = Vec2{shown_ % 5, shown_ / 5} * Vec2{152, 200} + Vec2{96, 110};
        ++shown_;
        const NodeRef<T> sprite = add<T>(args...);
        sprite->setPivot({0.5f, 0.5f});
        sprite->setScale(1.5f);
        sprite->setLocation(cell);
        const auto label = add<Text>(caption);
        label->setPivot({0.5f, 0});
        label->setLocation(cell + Vec2{0, 70});
        return sprite;
    }

    SpriteSheet fish_{assets().texture("fish.png"), {.cell = {64, 64}, .margin = 1, .spacing = 2}};
    NodeRef<Sprite> swimmer_, hurt_, belt_, panel_;
    NodeRef<PieSprite> pie_;
    NodeRef<WarpedSprite> door_;
    int shown_ = 0;
};

} // namespace

int main(int argc, char** argv) {
    return App::create(argc, argv)
        .window({.title = "Sprites", .size = {800, 450}})
        .background(Color::hex(0x161A26))
        .run<Sprites>();
}
