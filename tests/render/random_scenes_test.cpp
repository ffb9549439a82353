#include "support/studio.hpp"

#include <limits>
#include <random>

using namespace test;

namespace {

/// Fills a studio with one of everything, many times over. The same seed gives the same scene.
class RandomScene {
public:
    /// With `hostile`, some numbers are zero, huge or not finite.
    RandomScene(Studio& studio, unsigned seed, bool hostile) : studio_(studio), random_(seed), hostile_(hostile) {
        for (int i = 0; i < 6; ++i) {
            const Image noise = painted({16, i == 0 ? 520 : 16}, [this](int, int) { return color().bytes(); });
            const Texture texture =
                studio.texture(noise, {static_cast<Filter>(below(2)), static_cast<Wrap>(below(3)), i == 1});
            textures_.insert(textures_.end(),
                             {texture, texture.region({{3, 2}, {9, 11}}), texture.region({{-9, -4}, {40, 30}})});
        }
        material_ = Material(
            studio.renderer.createShader("vec4 fragment(vec2 uv) { return sampleTexture(uv.yx * 1.5).gbra; }"));
        const RenderTarget target = studio.renderer.createTarget({64, 64});
        parents_ = {{}, {}, {}, studio.target(target, color(), {})};
        for (int i = 0; i < 12; ++i) {
            addParent();
        }
        for (int i = 0; i < 120; ++i) {
            const Studio::Item item = addPicture(place());
            if (below(3) == 0) {
                studio.shade(item, {static_cast<BlendMode>(below(4)), below(2) == 0 ? color() : colors::transparent,
                                    below(4) == 0 ? material_ : Material()});
            }
        }
        studio.sprite(target, {});
    }

private:
    std::size_t below(std::size_t limit) { return random_() % limit; }
    float between(float low, float high) { return std::uniform_real_distribution(low, high)(random_); }
    float number(float low, float high) {
        using Limits = std::numeric_limits<float>;
        constexpr std::array odd{0.f, -1.f, 1e30f, 1e-30f, Limits::max(), Limits::infinity(), Limits::quiet_NaN()};
        return hostile_ && below(12) == 0 ? odd[below(odd.size())] : between(low, high);
    }
    Vec2 point(float low = -20, float high = 60) { return {number(low, high), number(low, high)}; }
    Color color() { return {number(0, 1), number(0, 1), number(0, 1), number(0.3f, 1)}; }
    const Texture& texture() { return textures_[below(textures_.size())]; }
    Stroke stroke() { return {color(), number(0.5f, 9), below(2) == 0}; }
    ShapeStyle style() { return {color(), color(), number(-3, 5)}; }

    Studio::Place place() {
        const Studio::Item parent = parents_[below(parents_.size())];
        return {{point(0, parent.index() == 0 ? 180 : 40), Angle::degrees(below(2) == 0 ? 0 : number(0, 360)),
                 point(0.4f, 2)},
                parent,
                static_cast<int>(below(3)),
                {.order = static_cast<std::int16_t>(below(2)), .ySorted = below(2) == 0},
                number(0.6f, 1)};
    }

    void addParent() {
        const Studio::Place where = place();
        const std::size_t kind = below(parents_.size() < 8 ? 3 : 2);
        if (kind == 0) {
            parents_.push_back(studio_.group(where));
        } else if (kind == 1) {
            parents_.push_back(studio_.trim(point(30, 90), where, number(-20, 20)));
        } else {
            parents_.push_back(studio_.mask(texture(), static_cast<MaskMode>(below(2)), where));
        }
    }

    Studio::Item addPicture(const Studio::Place& where) {
        switch (below(10)) {
        case 0:
            return studio_.nineSlice(texture(), {number(0, 5), number(0, 5), number(0, 5), number(0, 5)}, point(),
                                     where);
        case 1:
            return studio_.pie(texture(), {Angle::degrees(number(0, 360)), Angle::degrees(number(-400, 400))}, where);
        case 2:
            return studio_.warped(texture(), {point(), point(), point(), point()}, where);
        case 3:
            return studio_.shape(shapes::Polyline{{point(), point(), point(), point()}, stroke(), below(2) == 0},
                                 where);
        case 4:
            return studio_.shape(shapes::Circle{point(), number(1, 20), style()}, where);
        case 5:
            return studio_.shape(shapes::Polygon{{point(), point(), point(), point(), point()}, style()}, where);
        case 6:
            return studio_.shape(shapes::Rectangle{{point(), point()}, {color(), color(), number(0, 4), number(0, 9)}},
                                 where);
        case 7: {
            TileSet tiles;
            tiles.add(texture());
            TileGrid grid(tiles, {7, 5});
            grid.line({-2, 0}, {4, 3}, {0, color()});
            return studio_.tileMap(grid, where);
        }
        default: {
            const Texture& shown = texture();
            return studio_.sprite(shown, where, color());
        }
        }
    }

    Studio& studio_;
    std::mt19937 random_;
    bool hostile_;
    std::vector<Texture> textures_;
    std::vector<Studio::Item> parents_;
    Material material_;
};

} // namespace

TEST_CASE("random scenes look the same batched and unbatched, and as nodes and as entities") {
    const auto seed = static_cast<unsigned>(GENERATE(range(1, 7)));
    CAPTURE(seed);
    Studio nodes(Front::Nodes);
    const RandomScene ofNodes(nodes, seed, false);
    const Image batched = nodes.frame();
    const RenderStats stats = nodes.renderer.stats();
    CHECK(countOf(batched, black) < 200 * 200 * 3 / 4);
    CHECK(stats.drawCalls < stats.quads / 2);

    nodes.renderer.setBatching(false);
    CHECK(difference(nodes.frame(), batched) == 0);
    CHECK(nodes.renderer.stats().drawCalls == stats.quads);

    nodes.renderer.setBatching(true);
    nodes.app.step(12); // By now, it skips the nodes that are out of sight.
    CHECK(difference(nodes.frame(), batched) == 0);

    Studio entities(Front::Entities);
    const RandomScene ofEntities(entities, seed, false);
    CHECK(difference(entities.frame(), batched) == 0);
}

TEST_CASE("numbers that are zero, huge or not finite spoil nothing else") {
    const auto seed = static_cast<unsigned>(GENERATE(range(1, 5)));
    CAPTURE(seed);
    Studio studio(EACH_FRONT);
    const RandomScene scene(studio, seed, true);
    studio.shape(shapes::Rectangle{{{}, {10, 10}}, {colors::red}}, {.layer = Layer::ui()});
    studio.app.step(9);
    CHECK(studio.frame().at(5, 5) == red);
}

TEST_CASE("a tree 10,000 deep draws, also when every level trims") {
    Studio studio(EACH_FRONT);
    const bool trims = GENERATE(false, true);
    Studio::Item deepest;
    for (int depth = 0; depth < 10'000; ++depth) {
        const Studio::Place place{{.location = {depth % 1000 == 0 ? 1 : 0, 0}}, deepest};
        deepest = trims ? studio.trim({50, 50}, place) : studio.group(place);
    }
    studio.box({{}, {50, 10}}, colors::red, deepest);
    CHECK(countOf(studio.frame(), red) == (trims ? 410 : 500));

    for (std::size_t turned = 0; turned <= ClipArea::mostTurned; ++turned) {
        deepest = studio.trim({50, 50}, {{.angle = 1_deg}, deepest});
    }
    CHECK_THROWS_WITH(studio.frame(), Contains("nested more than 8 deep"));
}
