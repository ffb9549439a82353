#pragma once

#include <hibana/ecs/entity.hpp>

#include <memory>
#include <vector>

namespace hibana::detail {

/// Counts system runs and frames in one world.
using Tick = std::uint64_t;

/// When each entity's component of one type was last added, changed and removed. Only watched types have one.
class ChangeLog {
public:
    /// A reader that never runs keeps at most this many entities from earlier frames.
    static constexpr std::size_t mostUnread = std::size_t{1} << 20U;

    struct Stamps {
        Tick added = 0;
        Tick changed = 0;
        Tick removed = 0;
    };

    /// Components that exist already count as added now.
    ChangeLog(const Tick& now, std::size_t entityCount) : now_(now), stamps_(entityCount, Stamps{now, now, 0}) {}

    [[nodiscard]] Stamps stampsOf(std::uint32_t index) const {
        return index < stamps_.size() ? stamps_[index] : Stamps{};
    }

    void added(Entity entity);
    void changed(Entity entity) { stamps_[entity.index].changed = now_; }
    void removed(Entity entity);
    /// For a destroyed entity, whose index will be used again.
    void forget(Entity entity);

    /// Adds a list that receives every entity that loses the component.
    [[nodiscard]] std::vector<Entity>& addReader();
    void endFrame();

private:
    const Tick& now_;
    std::vector<Stamps> stamps_;
    std::vector<std::unique_ptr<std::vector<Entity>>> readers_;
    std::size_t removedThisFrame_ = 0;
};

} // namespace hibana::detail
