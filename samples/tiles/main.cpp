// A pixel art world: a tile map, y-sorted nodes and entities, parallax, and a camera that follows.
// The arrows walk, Space shakes, Q and E turn the camera, and a click lays a path.

#include <hibana/ecs.hpp>
#include <hibana/hibana.hpp>

#include <random>

using namespace hibana;
using namespace std::chrono_literals;

namespace {

enum TileId : std::uint8_t { Grass, Flowers, Path, Water, Ripple, Planks };

constexpr Layer ground = Layer::world(-1);
constexpr Layer standing{.ySorted = true};
constexpr Layer sky = Layer::world(1);
constexpr Rect meadow{{}, {1600, 1600}};
constexpr Vec2 feet{0.5f, 1};

class Meadow : public Scene {
public:
    explicit Meadow(World& world) {
        map_->setLayer(ground);
        TileGrid& tiles = map_->tiles();
        tiles.tileSet().animate(Water, {{Water, 400ms}, {Ripple, 400ms}});
        tiles.fill({{}, {100, 100}}, {Grass});
        tiles.line({40, 44}, {53, 51}, {Path});
        tiles.fill({{54, 0}, {3, 100}}, {Water});
        tiles.line({54, 51}, {56, 51}, {.id = Planks, .transposed = true});

        std::mt19937 random;
        for (int i = 0; i < 1600; ++i) {
            const Vec2i cell{random() % 100, random() % 100};
            if (tiles.at(cell).id == Grass && i % 3 == 0) {
                world.create(Transform{cell * 16 + 8}, standing,
                             SpriteRenderer{assets().texture("tree.png"), {}, feet});
            } else if (tiles.at(cell).id == Grass) {
                tiles.set(cell, {.id = Flowers, .flip = {.x = i % 2 == 0}});
            }
        }

        const Texture clouds = assets().texture("clouds.png", {.wrap = Wrap::Repeat});
        add<Sprite>(clouds.region({{}, meadow.size * 1.5f}))->setLayer(sky);
        camera().setParallax(sky, 1.5f);

        walker_->setLayer(standing);
        walker_->setPivot(feet);
        walker_->setLocation(meadow.center());
        camera().follow(walker_, {.lag = 150ms, .deadZone = {32, 24}});
        camera().setBounds(meadow);
    }

    void onUpdate() override {
        const Vec2 way = keyboard().arrows();
        walker_->move(way * 70.f * time().delta());
        if (way.x != 0) {
            walker_->setFlip({.x = way.x < 0});
        }
        if (keyboard()[Key::Space].pressed()) {
            camera().shake(6);
        }
        const int turn = (keyboard()[Key::E].held() ? 1 : 0) - (keyboard()[Key::Q].held() ? 1 : 0);
        camera().setAngle(camera().angle() + 45_deg * static_cast<float>(turn) * time().delta());
        if (mouse()[MouseButton::Left].held()) {
            map_->tiles().set(map_->tiles().cellAt(camera().toWorld(mouse().position())), {Path});
        }
    }

private:
    NodeRef<TileMap> map_ = add<TileMap>(SpriteSheet(assets().texture("tiles.png"), {.cell = {16, 16}}));
    NodeRef<Sprite> walker_ = add<Sprite>(assets().texture("walker.png"));
};

} // namespace

int main(int argc, char** argv) {
    return App::create(argc, argv)
        .window({.title = "Tiles", .size = {960, 540}, .canvas = CanvasConfig{{320, 180}, CanvasScaling::Integer}})
        .pixelArt()
        .use<EcsPlugin>()
        .run<Meadow>();
}
