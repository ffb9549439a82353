#pragma once

#include <hibana/ecs/entity.hpp>

#include <vector>

namespace hibana::detail {

/// Hands out entity handles, never the same one twice.
class EntityIds {
public:
    static constexpr std::uint32_t lastGeneration = 0xFFFFFFFF;

    /// One more than the highest index so far.
    [[nodiscard]] std::size_t indexCount() const { return indexCount_; }

    [[nodiscard]] Entity take() {
        if (free_.empty()) {
            return {indexCount_++, 1};
        }
        const Entity retired = free_.back();
        free_.pop_back();
        return {retired.index, retired.generation + 1};
    }

    /// Lets the handle's index be used again, unless it has run out of generations.
    void giveBack(Entity entity) {
        if (entity.generation != lastGeneration) {
            free_.push_back(entity);
        }
    }

private:
    std::vector<Entity> free_;
    std::uint32_t indexCount_ = 0;
};

} // namespace hibana::detail
