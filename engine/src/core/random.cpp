#include <hibana/core/error.hpp>
#include <hibana/core/random.hpp>

namespace hibana {
namespace {

std::uint64_t drawBelow(Random& random, std::uint64_t count) {
    const std::uint64_t uneven = (0 - count) % count;
    std::uint64_t bits = random.next();
    while (bits < uneven) {
        bits = random.next();
    }
    return bits % count;
}

} // namespace

int Random::whole(int low, int high) {
    if (low > high) {
        throw Error("there is no whole number from ", low, " to ", high);
    }
    const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    return static_cast<int>(low + static_cast<std::int64_t>(drawBelow(*this, count)));
}

std::size_t Random::index(std::size_t count) {
    if (count == 0) {
        throw Error("there is nothing to pick from");
    }
    return static_cast<std::size_t>(drawBelow(*this, count));
}

Vec2 Random::direction() {
    // Sines differ between platforms in their last bits, and square roots do not.
    for (;;) {
        const double x = 2 * double{unit()} - 1;
        const double y = 2 * double{unit()} - 1;
        if (const double size = std::sqrt(x * x + y * y); size > 0.01 && size <= 1) {
            return {x / size, y / size};
        }
    }
}

} // namespace hibana
