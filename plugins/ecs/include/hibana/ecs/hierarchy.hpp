#pragma once

#include <hibana/ecs/entity.hpp>

#include <iterator>
#include <memory_resource>
#include <vector>

namespace hibana {

namespace detail {
class Hierarchy;
}

/// Makes an entity the child of another. Add it to attach or move the entity, and remove it to detach; it cannot be
/// changed in place. A child is placed and drawn relative to its parent, and is destroyed with it.
struct Parent {
    Entity entity{};
};

/// The children of an entity, in the order they were attached. The world keeps it in step with `Parent`, and removes
/// it with the last child. A loop over it may attach, detach and destroy them.
class Children {
public:
    /// It skips children that leave during the loop.
    class Iterator {
    public:
        /// What a range-based loop needs.
        using value_type = Entity;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        Iterator(const std::pmr::vector<Entity>& slots, std::size_t index)
            : slots_(&slots), index_(index), end_(slots.size()) {
            skipGone();
        }

        Entity operator*() const { return (*slots_)[index_]; }
        Iterator& operator++() {
            ++index_;
            skipGone();
            return *this;
        }
        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator& other) const { return index_ == other.index_; }

    private:
        void skipGone() {
            while (index_ < end_ && !(*slots_)[index_]) {
                ++index_;
            }
        }

        const std::pmr::vector<Entity>* slots_ = nullptr;
        std::size_t index_ = 0;
        std::size_t end_ = 0;
    };

    Children() = default;

    /// The children, and how many there are.
    [[nodiscard]] Iterator begin() const { return {slots_, 0}; }
    [[nodiscard]] Iterator end() const { return {slots_, slots_.size()}; }
    [[nodiscard]] std::size_t size() const { return size_; }

private:
    friend class detail::Hierarchy;

    explicit Children(std::pmr::memory_resource& memory) : slots_(&memory) {}

    /// Null where a child has left. Holes are closed between frames.
    std::pmr::vector<Entity> slots_;
    std::size_t size_ = 0;
};

} // namespace hibana
