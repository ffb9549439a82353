#include "support/support.hpp"

#include <hibana/ecs.hpp>

using namespace test;
using namespace std::chrono_literals;

namespace {

struct Flipbook {
    static Image strip() {
        Image image({4, 1});
        std::ranges::copy(std::array{red, green, blue, white}, image.pixels().begin());
        return image;
    }
    SpriteAtlas atlasOf(AnimationClip clip) {
        return SpriteAtlas(SpriteSheet(app.get<Assets>().texture(strip()), {{1, 1}}), {std::move(clip)});
    }
    /// The frames that it enters, and "end".
    static std::string run(Animator& animator, double seconds) {
        Journal journal;
        if (animator.advance(seconds, [&journal](int frame) { journal.note(concat(frame)); })) {
            journal.note("end");
        }
        return journal.take();
    }

    App app = drawingApp({4, 4}).use<EcsPlugin>().build();
};

} // namespace

TEST_CASE_METHOD(Flipbook, "an animation shows each frame for its time, and finishes once") {
    Animator animator(atlasOf({"a", {0, 1, 2, 3}, {0.1f}, LoopMode::Once}));
    CHECK(run(animator, 0.35) == "1, 2, 3");
    CHECK_FALSE(animator.isFinished());
    CHECK(run(animator, 0.05) == "end");
    CHECK(run(animator, 1).empty());

    animator.play("a");
    CHECK(run(animator, 1.05) == "1, 2, 3, end");
    animator.play("a", LoopMode::Repeat);
    CHECK(run(animator, 1.05) == "1, 2");
    animator.play("a", LoopMode::Repeat);
    CHECK(animator.frame() == 2);

    Animator uneven(atlasOf({"b", {0, 1}, {0.001f, 5}}));
    CHECK(run(uneven, 0.016) == "1");
}

TEST_CASE_METHOD(Flipbook, "a ping-pong shows each end once, and each way is a pass") {
    Animator animator(atlasOf({"a", {0, 1, 2}, {0.1f}, LoopMode::PingPong, 3}));
    CHECK(run(animator, 0.35) == "1, 2, 1");
    CHECK(run(animator, 0.35) == "0, 1, 2, end");
    animator.restart();
    animator.setSpeed(1e30f);
    CHECK_THAT(run(animator, 1e9), Catch::Matchers::EndsWith("2, end"));
    animator.play("a", LoopMode::PingPong);
    CHECK(run(animator, 1e9).size() < 15);
}

TEST_CASE_METHOD(Flipbook, "clips that cannot be played are refused") {
    CHECK_THROWS_WITH(atlasOf({"a", {4}}), Contains("4 frames"));
    CHECK_THROWS_WITH(atlasOf({"a", {0}, {0}}), Contains("above zero"));
    CHECK_THROWS_WITH(Animator(atlasOf({"walk", {0}}).withClip({"run", {1}}), "jump"), Contains("it has walk, run"));
}

TEST_CASE_METHOD(Flipbook, "a node and an entity animate alike, by the time scale, and freeze with their scene") {
    struct Hero : AnimatedSprite {
        using AnimatedSprite::AnimatedSprite;
        void onUpdate() override { play("a"); }
    };
    struct Overlay : Scene {
        [[nodiscard]] bool isOverlay() const override { return true; }
    };
    const SpriteAtlas atlas = atlasOf({"a", {0, 1, 2}, {0.1f}, LoopMode::Once});
    Scene& scene = sceneOf(app);
    World& world = app.get<EcsPlugin>().world();
    Journal journal;
    const auto node = scene.add<Hero>(atlas);
    node->frameEntered.connect([&](int frame) { journal.note(concat(frame)); });
    node->finished.connect([&](const std::string& clip) {
        journal.note(clip);
        node->destroy();
    });
    world.create(AnimationRenderer{atlas}, Transform{.location = {2, 0}});
    const auto bothShow = [this](Rgba color) {
        return app.screenshot().at(0, 0) == color && app.screenshot().at(2, 0) == color;
    };
    scene.time().setTimeScale(0.5f);
    app.step(150ms);
    CHECK(bothShow(red));
    scene.scenes().push<Overlay>();
    app.step(5, 100ms);
    CHECK(bothShow(green));
    scene.scenes().pop();
    app.step(2, 200ms);
    CHECK(bothShow(blue));
    CHECK(world.readEvents<AnimationFrameEntered>().size() == 1);
    app.step(200ms);
    CHECK(journal.take() == "1, 2, a");
    CHECK(world.readEvents<AnimationFinished>().size() == 1);
}
