#pragma once

#include <hibana/ecs/entity.hpp>

#include <vector>

namespace hibana::detail {

/// Hands out entity handles. An index's generation is odd while it is in use and even while it is not.
class EntityIds {
public:
    static constexpr std::uint32_t mostGenerations = 0xFFFFFFFE;

    /// An index is retired when its generation reaches `generationLimit`, which is even.
    explicit EntityIds(std::uint32_t generationLimit = mostGenerations) : generationLimit_(generationLimit) {}

    [[nodiscard]] bool alive(Entity entity) const {
        return entity.index < generations_.size() && generations_[entity.index] == entity.generation;
    }
    /// One more than the highest index so far.
    [[nodiscard]] std::size_t indexCount() const { return generations_.size(); }

    /// A handle that nobody else will get. It is not alive until `activate`.
    [[nodiscard]] Entity reserve() {
        if (free_.empty()) {
            generations_.push_back(0);
            return {static_cast<std::uint32_t>(generations_.size() - 1), 1};
        }
        const std::uint32_t index = free_.back();
        free_.pop_back();
        return {index, generations_[index] + 1};
    }
    void activate(Entity entity) { generations_[entity.index] = entity.generation; }
    void kill(Entity entity) { generations_[entity.index] = entity.generation + 1; }
    /// Lets a killed entity's index be used again.
    void recycle(std::uint32_t index) {
        if (generations_[index] != generationLimit_) {
            free_.push_back(index);
        }
    }

private:
    /// Index 0 belongs to the null entity, and never has its generation.
    std::vector<std::uint32_t> generations_{mostGenerations};
    std::vector<std::uint32_t> free_;
    std::uint32_t generationLimit_;
};

} // namespace hibana::detail
