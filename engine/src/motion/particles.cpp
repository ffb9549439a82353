#include "motion/over_life.hpp"

#include <hibana/core/error.hpp>
#include <hibana/motion/particles.hpp>

#include <algorithm>

// How particles are made and grow old.

namespace hibana {
namespace {

constexpr float shortestTime = 0.001f;
constexpr int mostLoopsAtOnce = 1000;

float extentOf(const emitterShapes::Point& /*point*/) { return 0; }
float extentOf(const emitterShapes::Circle& circle) { return circle.radius + circle.inner; }
float extentOf(const emitterShapes::Box& box) { return box.size.x + box.size.y; }

void check(const ParticleEffect& effect) {
    const auto require = [](bool holds, std::string_view what) {
        if (!holds) {
            throw Error("a particle effect needs ", what);
        }
    };
    const auto atLeast = [](float value, float least) { return std::isfinite(value) && value >= least; };
    require(atLeast(effect.rate, 0), "a rate of zero or more");
    require(
        std::ranges::all_of(effect.bursts, [&](const Burst& each) { return each.count >= 0 && atLeast(each.time, 0); }),
        "bursts with a count and a time of zero or more");
    require(atLeast(effect.lifetime.low, shortestTime) && atLeast(effect.lifetime.high, shortestTime) &&
                atLeast(effect.duration.value_or(1), shortestTime),
            "a lifetime, and any duration, of at least a millisecond");
    require(!effect.loops || effect.duration, "a duration in order to loop");
    require(!effect.sizes.empty() && !effect.colors.empty(), "at least one size and one colour");
    require(std::ranges::all_of(effect.sizes, [&](float size) { return atLeast(size, 0); }), "sizes of zero or more");
    require(effect.cap >= 0 && effect.cap <= ParticleEffect::largestCap,
            concat("a cap from 0 to ", ParticleEffect::largestCap));
    const Angle angles = effect.direction.low + effect.direction.high + effect.angle.low + effect.angle.high +
                         effect.spin.low + effect.spin.high;
    require(isFinite(effect.gravity + effect.speed.low + effect.speed.high + angles.radians() +
                     std::visit([](const auto& shape) { return extentOf(shape); }, effect.shape)),
            "a finite shape, speed, gravity and angles");
}

} // namespace

Particles::Particles(ParticleEffect effect) : randomState_(effect.seed) {
    setEffect(std::move(effect));
    finishTold_ = isFinished();
}

void Particles::setEffect(ParticleEffect effect) {
    check(effect);
    effect_ = std::move(effect);
    tints_.resize(effect_.colors.size() > 1 ? 256 : 1);
    for (std::size_t i = 0; i < tints_.size(); ++i) {
        tints_[i] = overLife<Color>(effect_.colors, static_cast<float>(i) / 255).bytes();
    }
}

void Particles::start() {
    stopped_ = false;
    elapsed_ = 0;
    finishTold_ = false;
    lastOrigin_.reset();
}

bool Particles::isEmitting() const {
    if (stopped_ || effect_.duration) {
        return !stopped_ && (effect_.loops || elapsed_ < static_cast<double>(effect_.duration.value_or(0)));
    }
    const auto isToCome = [this](const Burst& burst) { return static_cast<double>(burst.time) >= elapsed_; };
    return effect_.rate > 0 || std::ranges::any_of(effect_.bursts, isToCome);
}

bool Particles::advance(double seconds, const Affine& transform) {
    const Vec2 motion = transform.origin - lastOrigin_.value_or(transform.origin);
    lastOrigin_ = transform.origin;
    if (!isFinished() && seconds > 0) {
        finishTold_ = false;
        age(static_cast<float>(seconds));
        const Stretch stretch = effect_.attached ? Stretch{seconds} : Stretch{seconds, transform, motion};
        emit(stretch);
        spawn(static_cast<double>(std::exchange(wanted_, 0)), 0, 0, stretch);
    }
    return isFinished() && !std::exchange(finishTold_, true);
}

void Particles::age(float seconds) {
    // With no branch, because deaths are too scattered to predict.
    Particle* kept = particles_.data();
    for (const Particle& particle : particles_) {
        const float older = particle.age + seconds;
        const bool lives = older * particle.ageing < 1;
        *kept = particle;
        kept->age = older;
        kept += lives ? 1 : 0;
    }
    particles_.resize(static_cast<std::size_t>(kept - particles_.data()));
}

void Particles::emit(const Stretch& stretch) {
    double left = stretch.seconds;
    for (int loop = 0; left > 0 && loop < mostLoopsAtOnce && isEmitting(); ++loop) {
        const double room = effect_.duration ? std::max(static_cast<double>(*effect_.duration) - elapsed_, 0.0) : left;
        const double covered = std::min(left, room);
        left -= covered;
        emitUntil(elapsed_ + covered, left, stretch);
        if (effect_.duration && covered == room) {
            elapsed_ = effect_.loops ? 0 : *effect_.duration;
        }
    }
}

void Particles::emitUntil(double end, double behind, const Stretch& stretch) {
    for (const Burst& burst : effect_.bursts) {
        if (const double time = burst.time; time >= elapsed_ && time < end) {
            spawn(burst.count, behind + end - time, 0, stretch);
        }
    }
    if (const double rate = effect_.rate; rate > 0) {
        const auto madeBy = [rate](double time) { return std::floor((time + timeSlack) * rate); };
        spawn(madeBy(end) - madeBy(elapsed_), std::max(behind + end - madeBy(end) / rate, 0.0), 1 / rate, stretch);
    }
    elapsed_ = end;
}

void Particles::spawn(double count, double age, double gap, const Stretch& stretch) {
    const auto pick = [this](const auto& range) { return range.low + (range.high - range.low) * random(); };
    const double room = effect_.cap - static_cast<double>(particles_.size());
    for (auto left = static_cast<int>(std::min(count, room)); left-- > 0;) {
        const double ownAge = age + left * gap;
        const Vec2 place = pickPlace();
        const Angle direction = pick(effect_.direction) + (effect_.outward ? Angle::of(place) : Angle{});
        const Vec2 velocity = direction.direction() * pick(effect_.speed);
        const Particle particle{stretch.transform.apply(place) -
                                    stretch.motion * static_cast<float>(ownAge / stretch.seconds),
                                stretch.transform.applyToOffset(velocity),
                                static_cast<float>(ownAge),
                                1 / pick(effect_.lifetime),
                                pick(effect_.angle),
                                pick(effect_.spin)};
        if (particle.age * particle.ageing < 1) {
            particles_.push_back(particle);
        }
    }
}

Vec2 Particles::pickPlace() {
    if (const auto* box = std::get_if<emitterShapes::Box>(&effect_.shape)) {
        return (Vec2{random(), random()} - 0.5f) * box->size;
    }
    if (const auto* circle = std::get_if<emitterShapes::Circle>(&effect_.shape)) {
        const float distance =
            std::sqrt(blend(circle->inner * circle->inner, circle->radius * circle->radius, random()));
        return (360_deg * random()).direction() * distance;
    }
    return {};
}

float Particles::random() {
    // Knuth's 64-bit congruential generator. The standard's distributions differ between libraries, and its engines are
    // either large or weak.
    randomState_ = randomState_ * 6364136223846793005U + 1442695040888963407U;
    return static_cast<float>(randomState_ >> 40U) * 0x1p-24f;
}

} // namespace hibana
