#pragma once

#include <hibana/core/angle.hpp>
#include <hibana/render/image.hpp>

#include <memory>

namespace bench {

using hibana::Angle;
using hibana::Vec2;

inline constexpr hibana::Vec2i screen{1280, 720};
inline constexpr int spriteSide = 16;
inline constexpr float frameLength = 1.f / 60;

struct SpriteStart {
    /// Its centre.
    Vec2 location{};
    Vec2 velocity{};
    /// Turned in one frame.
    Angle spin{};
    hibana::Color tint{};
    std::size_t image = 0;
};

struct SpriteWorkload {
    std::vector<hibana::Image> images;
    std::vector<SpriteStart> sprites;
    bool rotated = false;
};

SpriteWorkload makeSpriteWorkload(std::size_t sprites, bool rotated, std::size_t images);

/// One frame of motion, the same for every contender.
inline void bounce(Vec2& location, Vec2& velocity) {
    location += velocity * frameLength;
    if (location.x < 0 || location.x > screen.x) {
        velocity.x = -velocity.x;
    }
    if (location.y < 0 || location.y > screen.y) {
        velocity.y = -velocity.y;
    }
}

/// Draws the workload in one library, or through one of its interfaces.
class SpriteContender {
public:
    virtual ~SpriteContender() = default;

    /// Moves and draws every sprite, and waits for the driver.
    virtual void frame() = 0;
    /// Lets another contender use OpenGL.
    virtual void yield() {}
    /// The sum of all coordinates.
    [[nodiscard]] virtual double checksum() = 0;
    [[nodiscard]] virtual hibana::Image picture() = 0;
};

std::unique_ptr<SpriteContender> sdlSprites(const SpriteWorkload& workload);
std::unique_ptr<SpriteContender> entitySprites(const SpriteWorkload& workload);
std::unique_ptr<SpriteContender> nodeSprites(const SpriteWorkload& workload);

} // namespace bench
