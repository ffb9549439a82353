#include "motion/over_life.hpp"
#include "render/quad_writer.hpp"

#include <hibana/motion/particles.hpp>

namespace hibana {

void Particles::draw(RenderQueue& queue, const Affine& transform, float opacity) const {
    if (particles_.empty()) {
        return;
    }
    QuadWriter writer(queue);
    const Vec2 picture = effect_.texture ? effect_.texture.size() : Vec2{1, 1};
    const std::uint32_t paint = effect_.texture
                                    ? writer.addPaint(writer.bind(effect_.texture))
                                    : writer.addPaint(Paint{.geometry = {64, 64, 32, 0}, .flags = paintFlag::shape});
    // Particles that stay behind do not turn with their emitter, but they share its size.
    const Affine toPixels = queue.toPixels(effect_.attached ? transform : Affine{});
    const float scale = effect_.attached ? 1 : std::sqrt(std::abs(cross(transform.axisX, transform.axisY)));
    const float tallness = picture.y / picture.x;
    const Vec2 halfGravity = effect_.gravity / 2.f;
    const std::span<const float> sizes = effect_.sizes;
    const Rgba* tints = tints_.data();
    const auto lastTint = static_cast<float>(tints_.size() - 1);
    const unsigned strength = Color{}.faded(opacity).bytes().a + 1U;
    for (const Particle& particle : particles_) {
        const float age = particle.age;
        const float share = age * particle.ageing;
        const Angle angle = particle.angle + particle.spin * age;
        const Vec2 facing = (angle == Angle{} ? Vec2{1, 0} : angle.direction()) * (overLife(sizes, share) * scale);
        const Vec2 across = toPixels.applyToOffset(facing);
        const Vec2 down = toPixels.applyToOffset(perpendicular(facing)) * tallness;
        const Vec2 middle = toPixels.apply(particle.origin + (particle.velocity + halfGravity * age) * age);
        Rgba tint = tints[static_cast<int>(share * lastTint)];
        tint.a = static_cast<std::uint8_t>(tint.a * strength >> 8U);
        if (facing != Vec2{}) {
            writer.add({across, down, middle - (across + down) * 0.5f}, tint, paint);
        }
    }
}

} // namespace hibana
