#include <hibana/core/error.hpp>
#include <hibana/ecs/detail/hierarchy.hpp>

#include <algorithm>

namespace hibana::detail {

Entity Hierarchy::descend() {
    const Entity entity = waiting_.back();
    waiting_.pop_back();
    if (const auto* children = storage_.find<const Children>(entity)) {
        std::ranges::copy(*children, std::back_inserter(waiting_));
    }
    return entity;
}

void Hierarchy::check(Entity child, Entity parent) {
    if (!storage_.alive(parent)) {
        throw Error(parent, " cannot be a parent, because it is not alive");
    }
    // A cycle is no longer than the child's tree is large, so a small tree joins a deep one quickly.
    waiting_.assign(1, child);
    for (Entity above = parent; above && !waiting_.empty();) {
        if (above == child) {
            throw Error(parent, " cannot be the parent of ", child, ", because that would make a cycle");
        }
        const auto* next = storage_.find<const Parent>(above);
        above = next != nullptr ? next->entity : Entity{};
        if (above) {
            descend();
        }
    }
}

void Hierarchy::link(Entity child) {
    const Entity parent = storage_.find<const Parent>(child)->entity;
    auto* children = storage_.find<Children>(parent);
    if (children == nullptr) {
        children = &storage_.add(parent, Children(memory_));
    }
    places_.resize(std::max<std::size_t>(places_.size(), child.index + 1));
    places_[child.index] = static_cast<std::uint32_t>(children->slots_.size());
    children->slots_.push_back(child);
    ++children->size_;
}

void Hierarchy::unlink(Entity child) {
    const auto* parent = storage_.find<const Parent>(child);
    if (parent == nullptr) {
        return;
    }
    Children& children = *storage_.find<Children>(parent->entity);
    children.slots_[places_[child.index]] = {};
    if (--children.size_ == 0) {
        storage_.remove(parent->entity, storage_.pool<Children>());
    } else if (2 * children.size_ < children.slots_.size()) {
        ragged_.push_back(parent->entity);
    }
}

void Hierarchy::destroy(Entity top) {
    unlink(top);
    for (waiting_.assign(1, top); !waiting_.empty();) {
        storage_.destroy(descend());
    }
}

void Hierarchy::endFrame() {
    for (const Entity parent : ragged_) {
        // Closing holes changes nothing that `Changed` should report.
        auto* children = const_cast<Children*>(storage_.find<const Children>(parent));
        if (children != nullptr && children->size_ < children->slots_.size()) {
            std::erase(children->slots_, Entity{});
            for (std::uint32_t place = 0; place < children->size_; ++place) {
                places_[children->slots_[place].index] = place;
            }
        }
    }
    ragged_.clear();
}

} // namespace hibana::detail
