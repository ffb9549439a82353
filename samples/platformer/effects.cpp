#include "effects.hpp"

#include "style.hpp"

namespace platformer {
namespace {

void addEmitter(Scene& scene, Vec2 location, ParticleEffect effect) {
    effect.texture = scene.assets().texture("speck.png");
    emitOnce(scene.root(), location, std::move(effect))->setZIndex(2);
}

} // namespace

void addSparks(Scene& scene, Vec2 location, int count) {
    addEmitter(scene, location,
               {.bursts = {{.count = count}},
                .lifetime = {0.25f, 0.55f},
                .speed = {25, 75},
                .gravity = {0, 90},
                .sizes = {2, 1},
                .colors = {palette::cream, palette::gold, palette::flame}});
}

void addDust(Scene& scene, Vec2 location) {
    addEmitter(scene, location,
               {.bursts = {{.count = 6}},
                .lifetime = {0.15f, 0.35f},
                .speed = {15, 35},
                .direction = {-180_deg, 0_deg},
                .sizes = {3, 1},
                .colors = {palette::cream, palette::lilac.faded(0.4f)}});
}

void addFireflies(Scene& scene, const Rect& area, Color color) {
    addEmitter(scene, area.center(),
               {.rate = area.size.x / 40,
                .shape = emitterShapes::Box{area.size},
                .lifetime = {2, 4},
                .speed = {2, 8},
                .sizes = {1},
                .colors = {color.faded(0), color, color, color.faded(0)}});
}

} // namespace platformer
