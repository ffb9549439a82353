#pragma once

// The ECS workloads, written once over an adapter, so that every library does the same work.

#include "harness.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <random>

namespace bench {

struct Position {
    float x = 0;
    float y = 0;
};
struct Velocity {
    float x = 0;
    float y = 0;
};
struct Health {
    float value = 0;
};
struct Heading {
    float value = 0;
};
struct Age {
    float value = 0;
};
struct Frame {
    std::int32_t value = 0;
};
/// Brings the world to 32 component types.
template <int>
struct Filler {
    float value = 0;
};
inline constexpr int fillerCount = 26;

enum class Work : std::uint8_t { Create, Iterate, Get, AddRemove, Destroy, Mixed, Churn };

struct EcsContender {
    Trial trial;
    /// Depends on all that the trials did.
    std::function<double()> checksum;
};

EcsContender hibanaQueries(Work work, std::size_t count);
EcsContender hibanaSystems(Work work, std::size_t count);
EcsContender enttViews(Work work, std::size_t count);
EcsContender enttGroups(Work work, std::size_t count);

// Every value is a small whole number, so sums are exact in any order.
inline constexpr auto advance = [](Position& position, const Velocity& velocity) {
    position.x += velocity.x;
    position.y += velocity.y;
};
inline constexpr auto turn = [](Heading& heading, const Velocity& velocity) { heading.value += velocity.x; };
inline constexpr auto wear = [](Health& health, const Velocity& velocity) { health.value -= velocity.y; };
inline constexpr auto heal = [](Health& health, const Position& position) {
    health.value += position.x > 0 ? 1.f : 2.f;
};
inline constexpr auto animate = [](Frame& frame, const Position& position) { frame.value += position.y > 0 ? 1 : 2; };
inline constexpr auto expire = [](Age& age, const Heading& heading, const Frame& frame) {
    age.value += heading.value > static_cast<float>(frame.value) ? 1.f : 2.f;
};

/// `Ecs` has an `Id`, and create, destroy, get, add, remove, has, endFrame, runTwo, runSix and sum.
template <class Ecs>
class EcsWorkload {
public:
    EcsWorkload(Work work, std::size_t count) : work_(work), ids_(count) { reset(work != Work::Create); }

    double trial() {
        switch (work_) {
        case Work::Create:
            reset(false);
            return seconds([this] { populate(); });
        case Work::Iterate:
            return seconds([this] { ecs_->runTwo(); });
        case Work::Get:
            return seconds([this] { getAll(); });
        case Work::AddRemove:
            return seconds([this] { addThenRemove(); });
        case Work::Destroy:
            reset(true);
            return seconds([this] { destroyAll(); });
        case Work::Mixed:
        case Work::Churn:
            break;
        }
        planChurn();
        return seconds([this] {
            churn();
            ecs_->runSix();
        });
    }

    [[nodiscard]] double checksum() const { return read_ + ecs_->sum(); }

private:
    [[nodiscard]] bool isMixed() const { return work_ >= Work::Mixed; }

    void reset(bool populated) {
        ecs_ = nullptr;
        ecs_ = std::make_unique<Ecs>(isMixed());
        if (populated) {
            populate();
            std::ranges::shuffle(ids_, random_);
        }
    }

    void populate() {
        for (std::size_t i = 0; i < ids_.size(); ++i) {
            ids_[i] = create(isMixed() ? random_() % 4 : 0, i);
        }
        ecs_->endFrame();
    }

    Ecs::Id create(std::size_t kind, std::size_t seed) {
        const Position position{static_cast<float>(seed % 64), 1};
        const Velocity velocity{static_cast<float>(seed % 4), 1};
        switch (kind) {
        case 0:
            return ecs_->create(position, velocity);
        case 1:
            return ecs_->create(position, velocity, Health{}, Heading{});
        case 2:
            return ecs_->create(position, Health{}, Frame{});
        default:
            return ecs_->create(position, velocity, Heading{}, Frame{}, Age{});
        }
    }

    void getAll() {
        std::int64_t sum = 0;
        Ecs& ecs = *ecs_;
        for (const auto id : ids_) {
            sum += static_cast<std::int64_t>(ecs.template get<Position>(id).x);
        }
        read_ += static_cast<double>(sum);
    }

    void addThenRemove() {
        for (const auto id : ids_) {
            ecs_->add(id, Health{1});
        }
        ecs_->endFrame();
        for (const auto id : ids_) {
            ecs_->template remove<Health>(id);
        }
        ecs_->endFrame();
    }

    void destroyAll() {
        for (const auto id : ids_) {
            ecs_->destroy(id);
        }
        ecs_->endFrame();
    }

    void planChurn() {
        churned_.resize(work_ == Work::Churn ? ids_.size() / 100 : 0);
        for (Churned& each : churned_) {
            each = {random_() % ids_.size(), random_() % 4, random_() % ids_.size()};
        }
    }

    void churn() {
        for (const auto& [replaced, kind, toggled] : churned_) {
            ecs_->destroy(ids_[replaced]);
            ids_[replaced] = create(kind, replaced);
            if (ecs_->template has<Health>(ids_[toggled])) {
                ecs_->template remove<Health>(ids_[toggled]);
            } else {
                ecs_->add(ids_[toggled], Health{});
            }
        }
    }

    struct Churned {
        std::size_t replaced = 0;
        std::size_t kind = 0;
        std::size_t toggled = 0;
    };

    Work work_;
    std::unique_ptr<Ecs> ecs_;
    std::vector<typename Ecs::Id> ids_;
    std::vector<Churned> churned_;
    std::mt19937 random_{1};
    double read_ = 0;
};

template <class Ecs>
EcsContender contenderFor(Work work, std::size_t count) {
    const auto workload = std::make_shared<EcsWorkload<Ecs>>(work, count);
    return {[workload] { return workload->trial(); }, [workload] { return workload->checksum(); }};
}

/// The sum of every component, given a function that visits all those of one type.
double sumOfComponents(const auto& each) {
    double sum = 0;
    each(Position{}, [&sum](const Position& position) { sum += static_cast<double>(position.x + position.y); });
    const auto addValues = [&](auto... type) {
        (each(type, [&sum](const decltype(type)& part) { sum += static_cast<double>(part.value); }), ...);
    };
    addValues(Health{}, Heading{}, Age{}, Frame{});
    return sum;
}

} // namespace bench
