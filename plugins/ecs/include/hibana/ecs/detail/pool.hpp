#pragma once

#include <hibana/core/type_id.hpp>
#include <hibana/ecs/detail/change_log.hpp>
#include <hibana/ecs/detail/table.hpp>

#include <cstddef>
#include <new>
#include <type_traits>

namespace hibana::detail {

/// What storage needs to know of a component type.
struct ComponentType {
    TypeId (*id)() = nullptr;
    std::size_t size = 0;
    std::size_t alignment = 0;
    /// Move-constructs at `to`, then destroys at `from`.
    void (*relocate)(void* from, void* to) noexcept = nullptr;
    /// Null if there is nothing to do.
    void (*destroy)(void* component) noexcept = nullptr;

    template <class T>
    [[nodiscard]] static constexpr ComponentType of() {
        static_assert(std::is_object_v<T> && std::is_move_constructible_v<T>, "A component must be a movable type.");
        ComponentType type{typeId<T>, sizeof(T), alignof(T), [](void* from, void* to) noexcept {
                               ::new (to) T(std::move(*static_cast<T*>(from)));
                               static_cast<T*>(from)->~T();
                           }};
        if constexpr (!std::is_trivially_destructible_v<T>) {
            type.destroy = [](void* component) noexcept { static_cast<T*>(component)->~T(); };
        }
        return type;
    }
};

/// The sparse set of one component type: from an entity to a slot, in pages that never move.
///
/// Each page belongs to a table. A component added after its entity was created starts as a *stray* in the pool's own
/// one-column table, because the entity's other components may not move before the frame ends.
class Pool : Pinned {
public:
    Pool(const ComponentType& type, std::uint32_t index);
    ~Pool();

    [[nodiscard]] const ComponentType& type() const { return type_; }
    /// Its number within the world.
    [[nodiscard]] std::uint32_t index() const { return index_; }

    /// False if the entity is dead.
    [[nodiscard]] bool has(Entity entity) const {
        return entity && entity.index < sparseEnd_ && linkOf(entity).generation == entity.generation;
    }
    /// For an entity that has one.
    [[nodiscard]] Slot knownSlotOf(Entity entity) const { return linkOf(entity).slot; }
    /// 0 if it has none.
    [[nodiscard]] Slot slotOf(Entity entity) const { return has(entity) ? knownSlotOf(entity) : 0; }
    void link(Entity entity, Slot slot) {
        if (entity.index >= sparseEnd_ || sparse_[entity.index / sparsePageSize] == blankPage_) {
            addSparsePage(entity.index);
        }
        linkOf(entity) = {entity.generation, slot};
    }
    /// The entity must be linked.
    void unlink(Entity entity) { linkOf(entity) = {}; }

    template <class T>
    [[nodiscard]] T* at(Slot slot) const {
        return static_cast<T*>(pages_[slot >> rowBits]) + rowOf(slot);
    }
    [[nodiscard]] void* address(Slot slot) const {
        return static_cast<std::byte*>(pages_[slot >> rowBits]) + rowOf(slot) * type_.size;
    }
    [[nodiscard]] Row rowAt(Slot slot) const { return {pageOwners_[slot >> rowBits], rowOf(slot)}; }
    [[nodiscard]] bool isStray(Slot slot) const { return rowAt(slot).chunk->table == &strays_; }

    void relocate(Entity entity, Slot from, Slot to) {
        type_.relocate(address(from), address(to));
        linkOf(entity).slot = to;
    }

    /// Returns the page's first slot.
    [[nodiscard]] Slot allocatePage(Chunk& owner);
    void freePage(Slot first);

    [[nodiscard]] Table& strays() { return strays_; }
    /// The tables with this column, other than `strays()`.
    [[nodiscard]] std::vector<Table*>& tables() { return tables_; }

    /// Null unless the type is watched.
    [[nodiscard]] ChangeLog* changes() const { return changes_.get(); }
    void watch(std::unique_ptr<ChangeLog> changes) { changes_ = std::move(changes); }

    /// Strays that were removed in this frame. They become holes when it ends, which is cheaper done all at once.
    std::vector<Slot> removedStrays;
    /// Whether some stripped row may lack this component.
    bool missingFromHomes = false;

private:
    static constexpr std::uint32_t sparsePageSize = 1024;

    /// The generation is here so that one read both checks a handle and finds its component.
    struct Link {
        std::uint32_t generation = 0;
        Slot slot = 0;
    };

    [[nodiscard]] Link& linkOf(Entity entity) const {
        return sparse_[entity.index / sparsePageSize][entity.index % sparsePageSize];
    }

    void addSparsePage(std::uint32_t entity);

    std::uint64_t sparseEnd_ = 0;
    std::vector<Link*> sparse_;
    std::vector<void*> pages_{nullptr};
    std::unique_ptr<ChangeLog> changes_;
    /// All zeros. It stands for every sparse page that was never written.
    Link* blankPage_ = nullptr;
    std::vector<Chunk*> pageOwners_{nullptr};
    std::vector<std::uint32_t> freePages_;
    std::vector<std::vector<Link>> sparseMemory_;
    std::vector<Table*> tables_;
    ComponentType type_;
    std::uint32_t index_;
    Table strays_{{this}};
};

} // namespace hibana::detail
