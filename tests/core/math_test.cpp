#include "support/support.hpp"

using namespace test;

TEST_CASE("an angle's direction is its cosine and sine") {
    double worst = 0;
    for (int step = -50'000; step <= 50'000; ++step) {
        const float radians = static_cast<float>(step) * (step % 2 == 0 ? 0.00037f : 1.37f);
        const Vec2 direction = Angle::radians(radians).direction();
        worst = std::max({worst, std::abs(direction.x - std::cos(double{radians})),
                          std::abs(direction.y - std::sin(double{radians}))});
    }
    CHECK(worst < 1e-6);
    CHECK(Angle().direction() == Vec2{1, 0});
    CHECK((270_deg).wrapped().degrees() == Approx(-90));
}

TEST_CASE("a transform scales, turns clockwise and then moves") {
    const Affine transform = Transform{{10, 20}, 90_deg, {2, 3}}.affine();
    CHECK(length(transform.apply({1, 0}) - Vec2{10, 22}) < 1e-5f);
    CHECK(length(transform.apply({0, 1}) - Vec2{7, 20}) < 1e-5f);
    CHECK(length(transform.inverse().value_or(Affine{}).apply({7, 20}) - Vec2{0, 1}) < 1e-5f);
    CHECK_FALSE(Transform{.scale = {0, 1}}.affine().inverse());
}

TEST_CASE("colours round to bytes, and clamp") {
    CHECK(Color{1, 0.5f, 0, 1}.bytes() == Rgba{255, 128, 0, 255});
    CHECK(Color{7, -1, NAN, 1e30f}.bytes() == Rgba{255, 0, 0, 255});
    CHECK(Color::hex(0x102030).bytes() == Rgba{16, 32, 48, 255});
}

TEST_CASE("concat and the log leave text as it is") {
    Journal journal;
    Log log(logInto(journal));
    log.info("{} %s {0}", ' ', 3, ' ', 0.25f, ' ', true);
    log.debug("hidden");
    log.setLevel(LogLevel::Debug);
    log.debug("shown");
    CHECK(journal.take() == "{} %s {0} 3 0.25 true, shown");
}
