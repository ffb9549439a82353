#include "support/support.hpp"

using namespace test;

TEST_CASE("a seed gives the same numbers on every platform") {
    // The first is SplitMix64's published one, and the rest follow from the definitions in the header.
    Random random(0);
    CHECK(random.next() == 0xE220A8397B1DCDAFU);
    CHECK(random.unit() == 0x6E789Ep-24f);
    CHECK(random.whole(1, 6) == 1 + 0x06C45D188009454FU % 6);
    CHECK(random.between(-8, 8) == -8 + 0xF88BB8p-20f);
    CHECK(blindApp().build().get<Random>().seed() == 0);
    CHECK(blindApp().seed(7).build().get<Random>().next() == Random(7).next());
}

TEST_CASE("random draws are even, and stay in their range") {
    Random random(5);
    std::map<std::string, int> orders;
    Vec2 drift{};
    for (int draw = 0; draw < 6000; ++draw) {
        std::string letters = "abc";
        random.shuffle(letters);
        ++orders[letters];
        const Vec2 way = random.direction();
        REQUIRE(length(way) == Approx(1));
        drift += way;
    }
    CHECK(orders.size() == 6);
    for (const auto& [order, count] : orders) {
        CHECK(count == Approx(1000).margin(120));
    }
    CHECK(length(drift) < 250);
    CHECK(random.whole(3, 3) == 3);
    CHECK_NOTHROW(random.whole(INT_MIN, INT_MAX));
    CHECK_THROWS_WITH(random.whole(2, 1), Contains("no whole number"));
    CHECK_THROWS_WITH(random.index(0), Contains("nothing to pick"));
}
