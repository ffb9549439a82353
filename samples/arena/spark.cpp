#include "spark.hpp"

namespace arena {

Spark::Spark() {
    const NodeRef<Sprite> glow = add<Sprite>(assets().texture("glow.png"));
    glow->setPivot(middle);
    glow->setLocation(chestHeight);
    glow->setScale({1.6f, 1.6f});
    glow->setTint(ink::ember.faded(0.7f));
    glow->setBlendMode(BlendMode::Add);

    const NodeRef<ParticleEmitter> trail =
        add<ParticleEmitter>(ParticleEffect{.rate = 36,
                                            .shape = emitterShapes::Circle{10},
                                            .lifetime = {0.5f, 1.3f},
                                            .speed = {8, 36},
                                            .gravity = {0, -70},
                                            .sizes = {5, 1},
                                            .colors = {ink::cream, ink::gold, ink::ember.faded(0)}});
    trail->setLocation(chestHeight);
    trail->setBlendMode(BlendMode::Add);

    body_ = add<AnimatedSprite>(loopingAtlas(assets(), "spark.png"));
    body_->setPivot(feet);
    body_->setScale(artScale);
}

} // namespace arena
