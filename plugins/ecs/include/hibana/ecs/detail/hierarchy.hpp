#pragma once

#include <hibana/ecs/detail/storage.hpp>
#include <hibana/ecs/hierarchy.hpp>

namespace hibana::detail {

/// Keeps `Children` in step with `Parent`.
class Hierarchy {
public:
    /// The lists of children live in `memory`.
    Hierarchy(Storage& storage, std::pmr::memory_resource& memory) : storage_(storage), memory_(memory) {}

    /// False until the first child is attached.
    [[nodiscard]] bool inUse() const { return !places_.empty(); }

    /// Throws unless `parent` is alive, and is neither `child` nor below it.
    void check(Entity child, Entity parent);
    /// Lists the child under the `Parent` that it has now.
    void link(Entity child);
    /// Takes the child off that list, if it has a parent.
    void unlink(Entity child);
    /// Destroys an entity and its descendants.
    void destroy(Entity top);
    void endFrame();

private:
    /// Takes the next entity of a walk down a tree, and queues its children.
    Entity descend();

    Storage& storage_;
    std::pmr::memory_resource& memory_;
    /// By entity index, each child's place in its parent's list.
    std::vector<std::uint32_t> places_;
    /// Parents whose lists are more holes than children.
    std::vector<Entity> ragged_;
    std::vector<Entity> waiting_;
};

} // namespace hibana::detail
