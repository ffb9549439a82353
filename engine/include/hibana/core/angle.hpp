#pragma once

#include <hibana/core/vec2.hpp>

#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <numbers>

namespace hibana {

namespace detail {
inline constexpr std::size_t circleSteps = 256;
/// The cosine and sine at equal steps around the circle.
extern const std::array<std::array<float, 2>, circleSteps> unitCircle;
} // namespace detail

/// A rotation. Positive angles turn clockwise on screen, and zero points along +x.
class Angle {
public:
    constexpr Angle() = default;

    /// An angle from a number in that unit.
    [[nodiscard]] static constexpr Angle radians(float value) { return Angle(value); }
    [[nodiscard]] static constexpr Angle degrees(float value) { return Angle(value * radiansPerDegree); }
    /// The angle at which `direction` points.
    [[nodiscard]] static Angle of(Vec2 direction) { return Angle(std::atan2(direction.y, direction.x)); }

    /// The number in that unit.
    [[nodiscard]] constexpr float radians() const { return radians_; }
    [[nodiscard]] constexpr float degrees() const { return radians_ / radiansPerDegree; }

    /// The unit vector (cosine, sine), within 1e-6.
    [[nodiscard]] Vec2 direction() const {
        // Every rotated sprite needs this every frame, so it turns the nearest table entry by the small remainder
        // instead of calling the C library. Adding `rounder` leaves the nearest whole step in the low bits.
        constexpr double step = 2 * std::numbers::pi / detail::circleSteps;
        constexpr double rounder = 0x1.8p52;
        const double steps = static_cast<double>(radians_) * (1 / step);
        const auto nearest = static_cast<std::int64_t>(std::bit_cast<std::uint64_t>(steps + rounder) -
                                                       std::bit_cast<std::uint64_t>(rounder));
        const float sine = static_cast<float>(steps - static_cast<double>(nearest)) * static_cast<float>(step);
        const float cosine = 1 - 0.5f * sine * sine;
        const auto [x, y] = detail::unitCircle[static_cast<std::size_t>(nearest) % detail::circleSteps];
        return {x * cosine - y * sine, y * cosine + x * sine};
    }

    /// The same direction, between -180 and 180 degrees.
    [[nodiscard]] Angle wrapped() const {
        constexpr float half = std::numbers::pi_v<float>;
        return std::abs(radians_) <= half ? *this : Angle(std::remainder(radians_, 2 * half));
    }

    constexpr Angle operator-() const { return Angle(-radians_); }
    constexpr Angle& operator+=(Angle other) { return *this = *this + other; }
    constexpr Angle& operator-=(Angle other) { return *this = *this - other; }
    friend constexpr Angle operator+(Angle a, Angle b) { return Angle(a.radians_ + b.radians_); }
    friend constexpr Angle operator-(Angle a, Angle b) { return Angle(a.radians_ - b.radians_); }
    friend constexpr Angle operator*(Angle a, float factor) { return Angle(a.radians_ * factor); }
    friend constexpr Angle operator*(float factor, Angle a) { return a * factor; }
    friend constexpr Angle operator/(Angle a, float divisor) { return Angle(a.radians_ / divisor); }
    constexpr auto operator<=>(const Angle&) const = default;

private:
    static constexpr float radiansPerDegree = std::numbers::pi_v<float> / 180;

    constexpr explicit Angle(float value) : radians_(value) {}

    float radians_ = 0;
};

/// `90_deg` and its kin.
inline namespace literals {
constexpr Angle operator""_deg(long double value) { return Angle::degrees(static_cast<float>(value)); }
constexpr Angle operator""_deg(unsigned long long value) { return Angle::degrees(static_cast<float>(value)); }
} // namespace literals

} // namespace hibana
