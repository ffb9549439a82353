// Textures that change: a subtree drawn into a target, a target that keeps what is drawn on it, and pixels from memory.

#include <hibana/hibana.hpp>

using namespace hibana;

namespace {

class Targets : public Scene {
public:
    explicit Targets(Renderer& renderer) : renderer_(renderer) {
        const RenderTarget tank = renderer.createTarget({55, 55}, {.filter = Filter::Nearest});
        fish_ = add<TargetContainer>(tank, Color::hex(0x1F5F8B))->add<Sprite>(assets().texture("fish.png"));
        fish_->setPivot({0.5f, 0.5f});
        fish_->setLocation(tank.size() / 2.f);
        fish_->setScale(0.7f);
        show(tank, 40, "Nodes, drawn small");
        show(paper_, 290, "Never cleared");
        show(automaton_, 540, "Updated a row at a time");
        cells_.at(55, 0) = Color::hex(0x3DC9B0).bytes();
    }

    void onFixedUpdate() override {
        fish_->setAngle(fish_->angle() + 0.5_deg);

        const auto step = static_cast<float>(time().fixedStepCount());
        const auto pen = [](float at) {
            return 110.f + (7_deg * at).direction() * 60.f + (-16_deg * at).direction() * 40.f;
        };
        renderer_.drawInto(paper_, std::nullopt, [&](RenderQueue& queue) {
            drawShape(queue, shapes::Line{pen(step - 1), pen(step), {Color::hex(0xFFB547), 2, true}}, {});
        });

        renderer_.updateTexture(automaton_, cells_, {0, time().fixedStepCount() % 110});
        const Image above = cells_;
        for (int x = 0; x < 110; ++x) {
            const Rgba left = above.at((x + 109) % 110, 0);
            const Rgba right = above.at((x + 1) % 110, 0);
            cells_.at(x, 0) = left == right ? Rgba{0, 0, 0, 0} : Color::hex(0x3DC9B0).bytes();
        }
    }

private:
    void show(const Texture& texture, float x, std::string_view caption) {
        const auto frame = add<RectangleShape>(Vec2{220, 220}, colors::black);
        frame->setLocation({x, 100});
        frame->add<Sprite>(texture)->setSize(frame->size());
        frame->add<Text>(caption)->setLocation({0, 232});
    }

    Renderer& renderer_;
    RenderTarget paper_ = renderer_.createTarget({220, 220});
    Texture automaton_ = renderer_.createTexture(Image({110, 110}), {.filter = Filter::Nearest});
    Image cells_{{110, 1}};
    NodeRef<Sprite> fish_;
};

} // namespace

int main(int argc, char** argv) {
    return App::create(argc, argv)
        .window({.title = "Targets", .size = {800, 450}})
        .background(Color::hex(0x161A26))
        .run<Targets>();
}
