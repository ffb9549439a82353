// A whole small game that uses nodes, entities and a button together, and its test.

#include "support/support.hpp"

#include <hibana/ecs.hpp>
#include <hibana/ui.hpp>

using namespace test;

namespace {

struct Velocity {
    Vec2 value{};
};
struct Attack {
    int damage = 0;
};

void moveBodies(Query<Transform, const Velocity> bodies, Resource<const Time> time) {
    bodies.each([&](Transform& t, const Velocity& v) { t.location += v.value * time->delta(); });
}

struct PauseMenu : Scene {};

class Battle : public Scene {
public:
    Battle(World& world, Keyboard& keyboard, int level) : world_(world), keyboard_(keyboard), level_(level) {}

    void onStart() override {
        world_.addSystem(Schedule::Update, moveBodies);
        player_ = world_.create(Transform{.location = {100, 200}}, SpriteRenderer{assets().texture("hero.png")});
        NodeRef<Button> attack = root().add<Button>("Attack");
        attack->setLocation({16, 16});
        attack->clicked.connect([this] { world_.emit(Attack{3}); });
        attack->focus();
    }
    void onUpdate() override {
        world_.get<Transform>(player_).location += keyboard_.arrows() * 200.f * time().delta();
        if (keyboard_[Key::Escape].pressed()) {
            scenes().push<PauseMenu>();
        }
    }

    [[nodiscard]] int level() const { return level_; }

private:
    World& world_;
    Keyboard& keyboard_;
    int level_;
    Entity player_;
};

} // namespace

TEST_CASE("a game is tested with no display and no clock") {
    const TempFolder folder;
    Image({10, 10}, red).save(folder.path() / "hero.png");
    auto app = App::create().window({.size = {320, 240}}).headless().use<EcsPlugin>().use<UIManager>().build();
    app.get<Assets>().addFolder(folder.path());

    app.start<Battle>(1);
    app.inject(KeyEvent{Key::Right, true});
    app.step(10);
    app.get<InputMap>().fire("Submit");
    app.step();
    const Image frame = app.screenshot();

    CHECK(dynamic_cast<Battle&>(sceneOf(app)).level() == 1);
    CHECK(frame.at(136, 205) == black); // 100 + 200 * 11 / 60 = 136.7
    CHECK(frame.at(137, 205) == red);
    CHECK(app.get<Renderer>().stats().drawCalls == 1);
    const auto attacks = app.get<EcsPlugin>().world().readEvents<Attack>();
    REQUIRE(attacks.size() == 1);
    CHECK(attacks[0].damage == 3);

    tap(app, Key::Escape);
    app.step();
    CHECK(dynamic_cast<PauseMenu*>(&sceneOf(app)) != nullptr);
}
