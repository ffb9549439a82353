#include "support/studio.hpp"

#include <algorithm>
#include <random>

using namespace test;

namespace {

/// Counts its draws, and keeps `Sprite`'s promise.
struct Honest : Sprite {
    using Sprite::Sprite;
    void onDraw(RenderQueue& queue, const RenderState& state) override {
        ++draws;
        Sprite::onDraw(queue, state);
    }
    [[nodiscard]] std::optional<Rect> drawnArea() const override { return box(); }
    int draws = 0;
};

/// Makes no promise, so it is never skipped.
struct Silent : Sprite {
    using Sprite::Sprite;
    void onDraw(RenderQueue& queue, const RenderState& state) override {
        ++draws;
        Sprite::onDraw(queue, state);
    }
    int draws = 0;
};

/// Makes random changes to a tree of `T`, and returns the ink of each frame.
template <class T>
std::vector<double> inkUnderRandomChanges(unsigned seed) {
    App app = drawingApp({100, 100}).build();
    Scene& scene = sceneOf(app);
    const Texture texture = solid(app, {10, 10}, {255, 0, 0, 60});
    std::mt19937 random(seed);
    const auto point = [&](int reach) {
        return Vec2{random() % 100, random() % 100} * (static_cast<float>(reach) / 50) - static_cast<float>(reach);
    };
    std::vector<NodeRef<Node>> nodes;
    const auto pick = [&]() -> Node& {
        return nodes.empty() || random() % 3 == 0 ? scene.root() : *nodes[random() % nodes.size()];
    };
    std::vector<double> inks;
    for (int frame = 0; frame < 1200; ++frame) {
        Node& node = pick();
        const auto change = random() % 14;
        if (change < 3 || frame < 100) {
            nodes.push_back(node.add<T>(texture));
            nodes.back()->setLocation(point(200));
        } else if (change < 6) {
            scene.camera().setCenter(point(200));
            scene.camera().setAngle(Angle::degrees(point(90).x));
        } else if (&node == &scene.root()) {
            node.setLocation(point(20));
        } else if (change == 6) {
            node.setLocation(point(100));
        } else if (change == 7) {
            node.setAngle(Angle::degrees(point(180).x));
        } else if (change == 8) {
            node.setSize(point(100));
        } else if (change == 9) {
            node.setVisible(!node.isVisible());
        } else if (change == 10) {
            node.setLayer(node.layer() == Layer::ui() ? Layer::world() : Layer::ui());
        } else if (change == 11) {
            node.setParent(scene.root());
        } else {
            node.destroy();
            std::erase_if(nodes, [](const NodeRef<Node>& each) { return !each; });
        }
        inks.push_back(inkOf(nextFrame(app)));
    }
    return inks;
}

} // namespace

TEST_CASE("an unchanging node off screen is not visited, unless its type promises nothing") {
    App app = blindApp().build();
    Scene& scene = sceneOf(app);
    const Texture texture = solid(app, {10, 10}, red);
    const auto parent = scene.add<Container>();
    const auto honest = parent->add<Honest>(texture);
    const auto silent = scene.add<Container>()->add<Silent>(texture);
    scene.camera().setCenter({5000, 0});
    app.step(100);
    CHECK(honest->draws <= 8);
    CHECK(silent->draws == 100);

    honest->setLocation({5000, 0});
    app.step();
    CHECK(app.get<Renderer>().stats().quads == 1);
}

TEST_CASE("skipping nodes never loses one, whatever changes") {
    const auto seed = static_cast<unsigned>(GENERATE(1, 2));
    const std::vector<double> visitingAll = inkUnderRandomChanges<Silent>(seed);
    CHECK(std::ranges::max(visitingAll) > 100);
    const std::vector<double> skipping = inkUnderRandomChanges<Sprite>(seed);
    const auto framesAlike = std::ranges::mismatch(skipping, visitingAll).in1 - skipping.begin();
    CHECK(framesAlike == std::ssize(skipping));
}
