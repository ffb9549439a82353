// Blend modes, materials and a post effect. Space turns the post effect off and on.

#include <hibana/hibana.hpp>

using namespace hibana;

namespace {

class Materials : public Scene {
public:
    explicit Materials(Renderer& renderer) : renderer_(renderer) {
        add<RectangleShape>(Vec2{800, 60}, Color::hex(0x5A8FD0))->setLocation({0, 105});
        show("Alpha", {130, 105});
        show("Add", {310, 105})->setBlendMode(BlendMode::Add);
        show("Multiply", {490, 105})->setBlendMode(BlendMode::Multiply);
        show("Opaque", {670, 105})->setBlendMode(BlendMode::Opaque);

        dissolve_.set("noise", assets().texture("noise.png")).set("ember", Color::hex(0x5FF0FF));
        show("Dissolve", {310, 310})->setMaterial(dissolve_);
        show("Ripple", {490, 310})->setMaterial(ripple_);
        renderer.setPostEffects({vignette_});
    }

    void onUpdate() override {
        dissolve_.set("amount", 0.5 + 0.5 * std::sin(time().total() * 1.5));
        ripple_.set("time", time().total());
        if (keyboard()[Key::Space].pressed()) {
            renderer_.setPostEffects(renderer_.postEffects().empty() ? std::vector{vignette_}
                                                                     : std::vector<Material>{});
        }
    }

private:
    NodeRef<Sprite> show(std::string_view caption, Vec2 location) {
        const auto fish = add<Sprite>(assets().texture("fish.png"));
        fish->setPivot({0.5f, 0.5f});
        fish->setLocation(location);
        fish->setScale(2);
        const auto label = add<Text>(caption);
        label->setPivot({0.5f, 0});
        label->setLocation(location + Vec2{0, 74});
        return fish;
    }

    Renderer& renderer_;
    Material dissolve_{assets().shader("dissolve.glsl")};
    Material ripple_{assets().shader("ripple.glsl")};
    Material vignette_{assets().shader("vignette.glsl")};
};

} // namespace

int main(int argc, char** argv) {
    return App::create(argc, argv)
        .window({.title = "Materials", .size = {800, 450}})
        .background(Color::hex(0x2B3245))
        .run<Materials>();
}
