#pragma once

#include <hibana/ecs/world.hpp>
#include <hibana/ecs_ui/widgets.hpp>

namespace hibana {

/// What an entity and its ancestors make of it.
struct Standing {
    bool shown = true;
    bool enabled = true;
    /// That of the nearest canvas.
    std::optional<widgets::Origin> origin{};
};

[[nodiscard]] Standing standingOf(const World& world, Entity entity);

/// The same for many entities, with one visit to each ancestor.
class StandingCache {
public:
    /// Call it when the world may have changed.
    void forget() { ++round_; }
    [[nodiscard]] Standing of(const World& world, Entity entity);

private:
    struct Entry {
        std::uint64_t round = 0;
        Standing standing{};
    };

    /// By entity index.
    std::vector<Entry> entries_;
    std::vector<Entity> chain_;
    std::uint64_t round_ = 1;
};

} // namespace hibana
