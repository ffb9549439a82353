// Widgets as entities: a bar and a score that are bound to components, an inventory, and a pause menu.

#include <hibana/ecs_ui.hpp>
#include <hibana/hibana.hpp>
#include <hibana/ui.hpp>

using namespace hibana;
using widgets::RectTransform;
using widgets::Widget;

namespace {

struct Hero {
    float health = 70;
    int score = 0;
    float speed = 220;
    bool hungry = true;
};

struct Berry {};

/// A berry in the inventory.
struct Slot {};

enum class Mode : std::uint8_t { Playing, Paused };

constexpr Vec2 fieldSize{800, 500};
constexpr std::size_t mostSlots = 8;

ShapeRenderer disc(float radius, Color color) { return {shapes::Circle{.radius = radius, .style = {.fill = color}}}; }
ShapeRenderer berryShape() { return disc(9, Color::hex(0xE8497A)); }

void walk(Query<Transform, Hero> heroes, Keyboard& keyboard, Time& time) {
    auto [transform, hero] = heroes.single();
    transform.location += keyboard.arrows() * hero.speed * time.delta();
    hero.health = std::max(hero.health - (hero.hungry ? 3 * time.delta() : 0), 0.f);
}

/// Slots are entities like any other, so a system can line them up.
void lineUpSlots(Query<RectTransform, CreationOrder, With<Slot>> slots) {
    for (auto [rect, order] : slots) {
        rect.offset.x = 8;
        for (auto [other, otherOrder] : slots) {
            rect.offset.x += otherOrder.value < order.value ? other.size.x + 8 : 0;
        }
    }
}

class Orchard : public Scene {
public:
    Orchard(World& world, UISystem& ui) : world_(world), ui_(ui) {
        world.addState(Mode::Playing).addSystem(whileIn(Mode::Playing), walk);
        world.addSystem(Schedule::PostUpdate, lineUpSlots);
        for (int i = 0; i < 6; ++i) {
            growBerry();
        }
        addGauges();
        addInventory();
        addMenus();
    }

    void onUpdate() override {
        const Vec2 place = world_.get<Transform>(hero_).location;
        world_.query<const Transform, With<Berry>>().each([&](Entity berry, const Transform& transform) {
            if (length(transform.location - place) < 24 && world_.query<With<Slot>>().count() < mostSlots) {
                world_.destroy(berry);
                world_.get<Hero>(hero_).score += 10;
                addSlot();
                growBerry();
            }
        });
        if (keyboard()[Key::Escape].pressed()) {
            ui_.pushModal(pauseMenu_);
        }
        const Mode mode = world_.get<Widget>(pauseMenu_).visible ? Mode::Paused : Mode::Playing;
        if (world_.state<Mode>().current() != mode) {
            world_.state<Mode>().set(mode);
        }
        frameTime_ = std::lerp(frameTime_, time().unscaledDelta(), 0.05f);
        world_.get<widgets::Label>(frameRate_).text = concat(std::lround(1 / frameTime_), " fps");
    }

private:
    void growBerry() {
        const auto turn = static_cast<float>(++berriesGrown_);
        const Vec2 place = fieldSize / 2.f + Vec2{std::cos(turn * 2.4f), std::sin(turn * 1.7f)} * Vec2{330, 140};
        world_.create(Berry{}, Transform{.location = place}, berryShape());
    }

    void addGauges() {
        const Entity health = ui_.createProgressBar(canvas_, {16, 16}, {220, 24});
        world_.get<widgets::ProgressBar>(health).showText = true;
        ui_.bindComponent(health, hero_, &Hero::health);
        ui_.bindComponent(ui_.createLabel(canvas_, "", {16, 48}), hero_, &Hero::score, "Score {:05}");
        frameRate_ = world_.create(widgets::Label{}, RectTransform::at({1, 0}, {-16, 16}), Parent{canvas_});
        world_.create(widgets::Label{"The arrows walk, a click on a slot eats its berry, and Escape pauses."},
                      RectTransform::at({0.5f, 1}, {0, -88}), Parent{canvas_});
    }

    void addInventory() {
        inventory_ = ui_.createPanel(canvas_, RectTransform::at({0.5f, 1}, {0, -16}, {8 + 56 * mostSlots, 64}));
        for (int i = 0; i < 3; ++i) {
            addSlot();
        }
    }

    void addSlot() {
        const Entity slot = ui_.createButton(inventory_, "", {8, 8}, {48, 48});
        world_.add(slot, Slot{});
        world_.create(berryShape(), Transform{.location = {24, 24}}, Parent{slot});
        world_.get<Widget>(slot).onClick = [this](Entity self) {
            float& health = world_.get<Hero>(hero_).health;
            health = std::min(health + 15, 100.f);
            world_.destroy(self);
        };
    }

    /// A hidden panel in the middle of the screen, which Escape hides again.
    Entity addMenu(std::string_view title) {
        const Entity menu = ui_.createPanel(canvas_, RectTransform::at({0.5f, 0.5f}, {}, {260, 230}));
        world_.get<widgets::Style>(menu).background.a = 1;
        world_.add(menu, Widget{.visible = false, .onCancel = [this](Entity self) { hide(self); }});
        world_.create(widgets::Label{std::string(title)}, widgets::Style{.fontSize = 24},
                      RectTransform::at({0.5f, 0}, {0, 16}), Parent{menu});
        return menu;
    }

    void addMenus() {
        const auto addButton = [this](Entity menu, std::string_view text, float y, widgets::Handler<Entity> onClick) {
            world_.get<Widget>(ui_.createButton(menu, text, {30, y}, {200, 40})).onClick = std::move(onClick);
        };
        pauseMenu_ = addMenu("Paused");
        const Entity options = addMenu("Options");
        addButton(pauseMenu_, "Resume", 64, [this](Entity) { hide(pauseMenu_); });
        addButton(pauseMenu_, "Options", 114, [this, options](Entity) { ui_.pushModal(options); });
        addButton(pauseMenu_, "Quit", 164, [this](Entity) { scenes().pop(); });

        ui_.bindComponent(ui_.createLabel(options, "", {30, 60}), hero_, &Hero::speed, "Speed {:.0f}");
        const Entity speed = ui_.createSlider(options, {30, 84});
        world_.add(speed, widgets::Slider{.minValue = 100, .maxValue = 500});
        ui_.bindComponent(speed, hero_, &Hero::speed, Sync::TwoWay);
        ui_.bindComponent(ui_.createCheckbox(options, "Gets hungry", {30, 122}), hero_, &Hero::hungry, Sync::TwoWay);
        addButton(options, "Back", 164, [this, options](Entity) { hide(options); });
    }

    void hide(Entity widget) { world_.get<Widget>(widget).visible = false; }

    World& world_;
    UISystem& ui_;
    Entity hero_ = world_.create(Hero{}, Transform{.location = fieldSize / 2.f}, disc(16, Color::hex(0xFFB547)));
    Entity canvas_ = ui_.createCanvas();
    Entity frameRate_;
    Entity inventory_;
    Entity pauseMenu_;
    int berriesGrown_ = 0;
    float frameTime_ = 1.f / 60;
};

} // namespace

int main(int argc, char** argv) {
    return App::create(argc, argv)
        .window({.title = "Hibana hud", .size = fieldSize})
        .background(Color::hex(0x1E3328))
        .use<EcsUiPlugin>()
        .run<Orchard>();
}
