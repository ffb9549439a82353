#include "harness.hpp"
#include "sprite_workload.hpp"

#include <hibana/core/concat.hpp>

#include <array>
#include <random>

namespace bench {
namespace {

using hibana::concat;
using hibana::Image;

struct SpriteRow {
    const char* name;
    bool cpuOnly;
    std::size_t sprites;
    bool rotated;
    std::size_t images;
    double entityTarget;
    double nodeTarget;
};

constexpr std::array spriteRows{
    SpriteRow{"cpu-upright", true, 100'000, false, 1, 6, 3},
    SpriteRow{"cpu-rotated", true, 100'000, true, 1, 6, 4},
    SpriteRow{"cpu-rotated-8-textures", true, 100'000, true, 8, 12, 8},
    SpriteRow{"frame-rotated", false, 20'000, true, 1, 1, 1},
    SpriteRow{"frame-rotated-8-textures", false, 20'000, true, 8, 3.5, 3.5},
    // Sizes that have no target of their own, and must only not lose.
    SpriteRow{"cpu-rotated-1000", true, 1'000, true, 1, 1, 1},
    SpriteRow{"cpu-rotated-1000000", true, 1'000'000, true, 1, 1, 1},
};

/// In levels of 255 a channel.
double meanDifference(const Image& a, const Image& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.pixels().size(); ++i) {
        const hibana::Rgba p = a.pixels()[i];
        const hibana::Rgba q = b.pixels()[i];
        sum += std::abs(p.r - q.r) + std::abs(p.g - q.g) + std::abs(p.b - q.b);
    }
    return sum / static_cast<double>(3 * a.pixels().size());
}

std::vector<Row> measure(const SpriteRow& row) {
    const SpriteWorkload workload = makeSpriteWorkload(row.sprites, row.rotated, row.images);
    const std::array contenders{sdlSprites(workload), entitySprites(workload), nodeSprites(workload)};
    std::vector<Trial> trials;
    trials.reserve(contenders.size());
    for (const auto& contender : contenders) {
        trials.emplace_back([&contender] {
            const double taken = seconds([&] { contender->frame(); });
            contender->yield();
            return taken;
        });
    }
    const bool quick = row.cpuOnly && row.sprites <= 100'000;
    const std::vector<Times> times = race(trials, quick ? 8 : 3, quick ? 15 : 5);

    std::vector<Row> rows;
    for (std::size_t i = 1; i < contenders.size(); ++i) {
        requireSame(contenders[i]->checksum() == contenders[0]->checksum(), "positions");
        requireSame(row.cpuOnly || meanDifference(contenders[i]->picture(), contenders[0]->picture()) < 1, "pictures");
        rows.push_back({i == 1 ? "entities" : "nodes", times[0].median() / times[i].median(),
                        i == 1 ? row.entityTarget : row.nodeTarget,
                        concat(figure(times[i].median() * 1e3), " ms; SDL ", figure(times[0].median() * 1e3))});
    }
    return rows;
}

} // namespace

SpriteWorkload makeSpriteWorkload(std::size_t sprites, bool rotated, std::size_t images) {
    std::mt19937 random(1);
    const auto between = [&random](float low, float high) { return std::uniform_real_distribution(low, high)(random); };
    SpriteWorkload workload{{}, {}, rotated};
    for (std::size_t i = 0; i < images; ++i) {
        Image& disc = workload.images.emplace_back(hibana::Vec2i(spriteSide));
        const hibana::Color color{between(0.5f, 1), between(0.5f, 1), between(0.5f, 1)};
        for (int y = 0; y < spriteSide; ++y) {
            for (int x = 0; x < spriteSide; ++x) {
                disc.at(x, y) = color.faded(8 - hibana::length(Vec2{x, y} - 7.5f)).bytes();
            }
        }
    }
    for (std::size_t i = 0; i < sprites; ++i) {
        workload.sprites.push_back({.location = {between(0, screen.x), between(0, screen.y)},
                                    .velocity = {between(-200, 200), between(-200, 200)},
                                    .spin = Angle::degrees(rotated ? between(1, 5) : 0),
                                    .tint = {between(0.3f, 1), between(0.3f, 1), between(0.3f, 1), between(0.6f, 1)},
                                    .image = random() % images});
    }
    return workload;
}

std::vector<Benchmark> spriteBenchmarks() {
    std::vector<Benchmark> benchmarks;
    benchmarks.reserve(spriteRows.size());
    for (const SpriteRow& row : spriteRows) {
        benchmarks.push_back({concat("sprites/", row.name), row.cpuOnly, [&row] { return measure(row); }});
    }
    return benchmarks;
}

} // namespace bench
