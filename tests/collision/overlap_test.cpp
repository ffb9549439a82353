#include "support/support.hpp"

#include <set>

using namespace test;

namespace {

using AnyShape = std::variant<Rect, Circle>;

/// On a grid of quarters, on which floats are exact. A few are huge, or long and thin.
AnyShape randomShape(Random& random, int spread) {
    const auto quarters = [&random](int low, int high) { return static_cast<float>(random.whole(low, high)) / 4; };
    const int widest = random.chance(0.1f) ? 1200 : 40;
    const int tallest = random.chance(0.1f) ? 1200 : 40;
    const Vec2 place{quarters(-spread, spread), quarters(-spread, spread)};
    const Vec2 size{quarters(1, widest), quarters(1, tallest)};
    return random.chance(0.5f) ? AnyShape(Rect{place, size}) : Circle{place, size.x / 2};
}

bool meet(const AnyShape& a, const AnyShape& b) {
    return std::visit([](const auto& first, const auto& second) { return overlaps(first, second); }, a, b);
}

std::optional<RayHit> castAt(const Ray& ray, const AnyShape& shape) {
    return std::visit([&](const auto& each) { return raycast(ray, each); }, shape);
}

float distanceTo(const auto& hit) { return hit ? hit->distance : INFINITY; }

} // namespace

TEST_CASE("shapes that only touch do not overlap, and a box's corner is not a circle's bounds") {
    const Rect box{{0, 0}, {10, 10}};
    CHECK(!overlaps(box, Rect{{10, 0}, {5, 5}}));
    CHECK(!overlaps(Circle{{0, 0}, 3}, Circle{{5, 0}, 2}));
    CHECK(!overlaps(Circle{{13, 14}, 5}, box));
    CHECK(overlaps(Circle{{13, 14}, 5.1f}, box));
    CHECK(overlaps(box, Circle{{5, 5}, 0}));
    CHECK(separation(Rect{{8, 1}, {5, 5}}, box) == Vec2{2, 0});
    CHECK(separation(Circle{{5, 1}, 2}, box) == Vec2{0, -3});
    CHECK(separation(box, Circle{{13, 14}, 10}) == Vec2{-3, -4});
    CHECK(separation(Circle{{}, 1}, Circle{{}, 2}) == Vec2{0, -3});
}

TEST_CASE("a ray gives the distance, the point and the normal of what it first meets") {
    const auto told = [](const std::optional<RayHit>& hit) {
        return hit ? concat(hit->distance, " at ", hit->point.x, ",", hit->point.y, " facing ", hit->normal.x + 0, ",",
                            hit->normal.y + 0)
                   : "miss";
    };
    const Rect box{{10, -5}, {10, 10}};
    CHECK(told(raycast({{}, {3, 0}}, box)) == "10 at 10,0 facing -1,0");
    CHECK(told(raycast({{15, 20}, {0, -1}}, box)) == "15 at 15,5 facing 0,1");
    CHECK(told(raycast({{0, -5}}, box)) == "10 at 10,-5 facing -1,0"); // The box above misses it.
    CHECK(told(raycast({{15, 0}}, box)) == "0 at 15,0 facing 0,0");
    CHECK(told(raycast({{0, 3}}, Circle{{10, 0}, 5})) == "6 at 6,3 facing -0.8,0.6");
    for (const Ray& miss :
         {Ray::between({}, {4, 0}), Ray{{}, {-1, 0}}, Ray{{0, 5}}, Ray{{15, 0}, {}}, Ray{{NAN, 0}}, Ray{{20, 0}}}) {
        CHECK(!raycast(miss, box));
        CHECK(!raycast(miss, Circle{{15, 0}, 5}));
    }
}

TEST_CASE("a spatial hash finds exactly what testing every shape finds") {
    const int spread = GENERATE(100, 1000, 100'000);
    SpatialHash<std::size_t> hash(GENERATE(0.5f, 12.f, 500.f));
    const std::array lengths{200.f, INFINITY};
    Random random(1);
    for (const std::size_t count : {300U, 0U, 1U, 40U}) {
        std::vector<AnyShape> shapes;
        hash.clear();
        std::multiset<std::pair<std::size_t, std::size_t>> expected;
        while (shapes.size() < count) {
            const AnyShape shape = randomShape(random, spread);
            for (std::size_t other = 0; other < shapes.size(); ++other) {
                if (meet(shape, shapes[other])) {
                    expected.emplace(other, shapes.size());
                }
            }
            std::visit([&](const auto& each) { hash.insert(shapes.size(), each); }, shape);
            shapes.push_back(shape);
        }
        decltype(expected) pairs;
        hash.forEachPair([&](std::size_t a, std::size_t b) { pairs.emplace(std::min(a, b), std::max(a, b)); });
        CHECK(pairs == expected);

        for (int probe = 0; probe < 30; ++probe) {
            const AnyShape area = randomShape(random, spread);
            const Ray ray{castAt({{}, {1, 1}}, area).value_or(RayHit{}).point + 0.1f, random.direction(),
                          random.pick(lengths)};
            std::multiset<std::size_t> nearby;
            float nearest = INFINITY;
            for (std::size_t each = 0; each < shapes.size(); ++each) {
                if (meet(area, shapes[each])) {
                    nearby.insert(each);
                }
                const std::optional<RayHit> hit = castAt(ray, shapes[each]);
                nearest = std::min(nearest, each % 2 == 0 ? distanceTo(hit) : INFINITY);
            }
            std::multiset<std::size_t> found;
            std::visit([&](const auto& each) { hash.query(each, [&](std::size_t value) { found.insert(value); }); },
                       area);
            CHECK(found == nearby);
            const auto hit = hash.raycast(ray, [](std::size_t value) { return value % 2 == 0; });
            CHECK(distanceTo(hit) == nearest);
        }
    }
}

TEST_CASE("long thin shapes side by side are not all tested against each other") {
    const int along = GENERATE(0, 1);
    const auto turned = [along](float a, float b) { return along == 0 ? Vec2{a, b} : Vec2{b, a}; };
    constexpr int planks = 300'000; // Testing each two would take minutes.
    SpatialHash<int> hash(8);
    for (int plank = 0; plank < planks; ++plank) {
        hash.insert(plank, Rect{turned(0, 4 * static_cast<float>(plank)), turned(1e6f, 2)});
    }
    hash.insert(planks, Rect{turned(50, 0), turned(2, 4000)});
    int pairs = 0;
    hash.forEachPair([&](int, int) { ++pairs; });
    CHECK(pairs == 1000);
    CHECK(hash.raycast({turned(500, 403), turned(0, 1)}).value().value == 101);
}

TEST_CASE("a spatial hash takes any numbers, and refuses a change from inside a search") {
    SpatialHash<int> hash(8);
    hash.insert(1, Rect{{NAN, 0}, {1, 1}});
    hash.insert(2, Circle{{}, INFINITY});
    hash.insert(3, Rect{{-1e30f, 1e30f}, {1e25f, 1e25f}});
    hash.insert(4, Rect{{}, {1, 1}});
    int sum = 0;
    hash.query(Rect{Vec2(-1e35f), Vec2(2e35f)}, [&](int value) { sum += value; });
    hash.query(Circle{{NAN, 0}, 5}, [&](int) { sum += 100; });
    CHECK(sum == 7);
    CHECK(hash.raycast({{-5, 0.5f}}).value().value == 4);
    CHECK_THROWS_WITH(hash.query(Circle{{}, 5}, [&](int) { hash.clear(); }), Contains("while it is being searched"));
    CHECK_NOTHROW(hash.clear());
    CHECK_THROWS_WITH(SpatialHash<int>(0), Contains("larger than zero"));
}

TEST_CASE("a spatial hash that was moved from can be filled again") {
    SpatialHash<int> hash(8);
    hash.insert(1, Circle{{}, 1});
    const SpatialHash<int> taken = std::move(hash);
    hash.insert(2, Circle{{}, 1}); // NOLINT(bugprone-use-after-move, clang-analyzer-cplusplus.Move)
    CHECK(hash.raycast({{-5, 0}}).value().value == 2);
    CHECK(taken.raycast({{-5, 0}}).value().value == 1);
}

TEST_CASE("a copy of a spatial hash that was made during a search can be changed") {
    SpatialHash<int> hash(8);
    hash.insert(1, Circle{{}, 1});
    std::vector<SpatialHash<int>> copies(1, SpatialHash<int>(4));
    hash.query(Circle{{}, 1}, [&](int) {
        copies[0] = hash;
        copies.push_back(hash);
        CHECK_THROWS_WITH(hash = copies[0], Contains("while it is being searched"));
        CHECK_THROWS_WITH(hash = SpatialHash<int>(4), Contains("while it is being searched"));
    });
    REQUIRE(copies.size() == 2);
    for (SpatialHash<int>& copy : copies) {
        CHECK(copy.raycast({{-5, 0}}).value().value == 1);
        CHECK_NOTHROW(copy.clear());
    }
}

TEST_CASE("the order of a spatial hash's answers does not depend on what it held before") {
    const auto orderAfter = [](Vec2 earlier) {
        SpatialHash<int> hash(32);
        hash.insert(0, Rect{{}, earlier});
        hash.clear();
        hash.insert(1, Rect{{}, {400, 10}});
        hash.insert(2, Rect{{}, {10, 400}});
        std::vector<int> order;
        hash.query(Rect{{}, {5, 5}}, [&](int value) { order.push_back(value); });
        REQUIRE(order.size() == 2);
        return order;
    };
    CHECK(orderAfter({400, 10}) == orderAfter({10, 400}));
}
