// Trims and masks. Each holds a shoal that is far larger than itself.

#include <hibana/hibana.hpp>

using namespace hibana;

namespace {

class Shoal : public Sprite {
public:
    Shoal(Assets& assets, Color water) : Sprite(assets.texture("fish.png", {.wrap = Wrap::Repeat})) {
        setScale(0.75f);
        setLocation({-100, -100});
        // Children draw over their parent, so the water is a sibling beneath.
        const auto behind = parent()->add<RectangleShape>(Vec2{400, 400}, water);
        behind->setLocation(location());
        behind->setZIndex(-1);
    }

    void onUpdate() override { setRegion({{time().total() * -30, 0}, {600, 600}}); }
};

class Clipping : public Scene {
public:
    Clipping() {
        const Texture star = assets().texture("star.png");
        show(add<TrimContainer>(Vec2{150, 130}), {140, 105}, "Trim");
        show(add<TrimContainer>(Vec2{140, 140}, 70.f), {400, 105}, "Rounded");
        show(add<MaskContainer>(star, MaskMode::Hard), {140, 310}, "Hard mask");
        show(add<MaskContainer>(star), {400, 310}, "Alpha mask");
        show(outer_, {660, 210}, "Turned and nested");
        inner_ = outer_->add<TrimContainer>(Vec2{110, 110});
        inner_->setPivot({0.5f, 0.5f});
        inner_->setLocation({130, 130});
        inner_->add<Shoal>(Color::hex(0x7A2F5E));
    }

    void onUpdate() override {
        outer_->setAngle(outer_->angle() + 15_deg * time().delta());
        inner_->setAngle(inner_->angle() - 40_deg * time().delta());
    }

private:
    void show(NodeRef<Node> container, Vec2 location, std::string_view caption) {
        container->setPivot({0.5f, 0.5f});
        container->setLocation(location);
        container->add<Shoal>(Color::hex(0x1F5F8B));
        const auto label = add<Text>(caption);
        label->setPivot({0.5f, 0});
        label->setLocation(location + Vec2{0, container == outer_ ? 125 : 82});
    }

    NodeRef<Node> outer_ = add<TrimContainer>(Vec2{170, 170});
    NodeRef<Node> inner_;
};

} // namespace

int main(int argc, char** argv) {
    return App::create(argc, argv)
        .window({.title = "Clipping", .size = {800, 450}})
        .background(Color::hex(0x161A26))
        .run<Clipping>();
}
