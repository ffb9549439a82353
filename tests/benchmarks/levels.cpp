#include "harness.hpp"

#include <hibana/ecs.hpp>
#include <hibana/hibana.hpp>
#include <hibana/tiled.hpp>

#include <fstream>

// Rows for maps and collision, each at its usual size and at ten times that.

namespace bench {
namespace {

using namespace hibana;

std::string mapText(int width, int height, bool asJson) {
    Random random(1);
    std::string ids;
    for (int cell = 0; cell < width * height; ++cell) {
        ids += concat(cell == 0 ? "" : ",", random.whole(1, 64));
    }
    if (asJson) {
        const std::string size = concat(R"("width": )", width, R"(, "height": )", height);
        return concat(
            "{", size,
            R"(, "tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16, "image": "tiles.png"}],)",
            R"("layers": [{"type": "tilelayer", "name": "Ground", )", size, R"(, "data": [)", ids, "]}]}");
    }
    const std::string size = concat("width=\"", width, "\" height=\"", height, "\"");
    return concat(
        "<map ", size,
        R"( tilewidth="16" tileheight="16"><tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>)",
        R"(<layer name="Ground" )", size, R"(><data encoding="csv">)", ids, "</data></layer></map>");
}

/// From the file to the first frame that shows it.
Row loadMap(bool asJson) {
    const ScratchFolder folder;
    Image({128, 128}, {}).save(folder.path / "tiles.png");
    const auto trial = [&](int width) -> Trial {
        const std::filesystem::path file = folder.path / concat(width);
        std::ofstream(file) << mapText(width, 1000, asJson);
        return [file, width] {
            App app = App::create().headless().use<TiledPlugin>().build();
            app.start();
            NodeRef<TiledLevel> level;
            const double taken = seconds([&] {
                level = app.get<Scenes>().top()->add<TiledLevel>(file);
                app.step();
            });
            requireSame(std::cmp_equal(level->mapLayer("Ground").tiles.count(), width * 1000), "tiles");
            return taken;
        };
    };
    const std::vector<Times> times = race({trial(1000), trial(10'000)}, 2, 3);

    return growth(asJson ? "json" : "xml", times[0], times[1]);
}

/// Circles that bounce off each other and the walls, at one to each 40x40 pixels.
class Bodies {
public:
    Bodies(int count, bool asEntities) : side_(40 * std::sqrt(static_cast<float>(count))), asEntities_(asEntities) {
        app_.start();
        Random random(1);
        for (int i = 0; i < count; ++i) {
            const Vec2 place = Vec2{random.unit(), random.unit()} * side_;
            const Body body{random.direction() * 2.f, random.between(4, 10)};
            if (asEntities) {
                world().create(Transform{place}, body);
            } else {
                nodes_.push_back(app_.get<Scenes>().top()->add<Ball>(body));
                nodes_.back()->setLocation(place);
            }
        }
    }

    double step() {
        int pairs = 0;
        const double taken = seconds([&] {
            hash_.clear();
            if (asEntities_) {
                world().query<Transform, Body>().each(
                    [this](Transform& place, Body& body) { place.location = move(body, place.location); });
            }
            for (const NodeRef<Ball>& ball : nodes_) {
                ball->setLocation(move(ball->body, ball->location()));
            }
            hash_.forEachPair([&pairs](Body* a, Body* b) {
                std::swap(a->velocity, b->velocity);
                ++pairs;
            });
        });
        requireSame(std::cmp_greater(pairs * 10, hash_.size()), "share of bodies that collide");
        return taken;
    }

private:
    struct Body {
        Vec2 velocity{};
        float radius = 0;
    };
    struct Ball : Node {
        explicit Ball(Body given) : body(given) {}
        Body body;
    };

    World& world() { return app_.get<EcsPlugin>().world(); }

    Vec2 move(Body& body, Vec2 place) {
        for (int axis = 0; axis < 2; ++axis) {
            if (place[axis] < 0 || place[axis] > side_) {
                body.velocity[axis] = std::copysign(body.velocity[axis], -place[axis]);
            }
        }
        hash_.insert(&body, Circle{place + body.velocity, body.radius});
        return place + body.velocity;
    }

    App app_ = App::create().headless(Graphics::Off).use<EcsPlugin>().build();
    SpatialHash<Body*> hash_{24};
    std::vector<NodeRef<Ball>> nodes_;
    float side_;
    bool asEntities_;
};

Row collide(bool asEntities) {
    Bodies usual(20'000, asEntities);
    Bodies tenfold(200'000, asEntities);
    const std::vector<Times> times = race({[&] { return usual.step(); }, [&] { return tenfold.step(); }}, 6, 10);
    return growth(asEntities ? "entities" : "nodes", times[0], times[1]);
}

} // namespace

std::vector<Benchmark> levelBenchmarks() {
    return {{"load-map/1000x1000", true, [] { return std::vector{loadMap(false), loadMap(true)}; }},
            {"collision/20000", false, [] { return std::vector{collide(true), collide(false)}; }}};
}

} // namespace bench
