#pragma once

#include <hibana/ecs/component.hpp>
#include <hibana/ecs/detail/entity_ids.hpp>
#include <hibana/ecs/detail/table_directory.hpp>

#include <array>

namespace hibana::detail {

/// Changes whenever an entity or a component comes or goes. It has a type of its own so that the compiler knows that
/// writing to a component cannot change it, and can drop the check from a query's loop.
enum class Version : std::uint64_t {};

/// A world's entities and components.
///
/// Each entity has a *home* row in the table for the components it was created with. During a frame nothing moves:
/// a destroyed entity leaves a hole, a removed component leaves its row stripped, and an added one is a stray.
/// `endFrame` runs the destructors, *settles* changed entities into the table that now fits them, and closes the holes.
class Storage : Pinned {
public:
    Storage() { homes_ = &pool<CreationOrder>(); }

    [[nodiscard]] bool alive(Entity entity) const { return homes_->has(entity); }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] const Version& version() const { return version_; }
    /// The `CreationOrder` of the next entity.
    [[nodiscard]] std::uint64_t nextOrder() const { return nextOrder_; }
    [[nodiscard]] std::span<const std::unique_ptr<Pool>> pools() const { return pools_; }
    /// The pool of `CreationOrder`, which is column 0 of every home table.
    [[nodiscard]] Pool& homes() const { return *homes_; }

    template <class T>
    [[nodiscard]] Pool* findPool() const {
        static_assert(!isBundle<T> && !std::is_base_of_v<QueryWord, T>,
                      "A component type is needed here, not a bundle or a query filter.");
        const TypeId type = typeId<T>();
        return type < typeCount_ ? poolsByType_[type] : nullptr;
    }
    template <class T>
    [[nodiscard]] Pool& pool() {
        static constexpr ComponentType type = ComponentType::of<std::remove_const_t<T>>();
        Pool* found = findPool<T>();
        return found != nullptr ? *found : addPool(type);
    }

    /// Null if absent. Unless `T` is const, the component counts as changed.
    template <class T>
    [[nodiscard]] T* find(Entity entity) const {
        return findOr<T>(entity, [] { return nullptr; });
    }
    /// The same, but if it is absent the result is that of `otherwise`, which may throw.
    template <class T>
    [[nodiscard]] T* findOr(Entity entity, const auto& otherwise) const {
        const Pool* found = findPool<T>();
        if (found == nullptr || !found->has(entity)) [[unlikely]] {
            return otherwise();
        }
        if (ChangeLog* changes = std::is_const_v<T> ? nullptr : found->changes()) [[unlikely]] {
            changes->changed(entity);
        }
        return found->at<T>(found->knownSlotOf(entity));
    }

    /// A handle that nobody else will get. It is not alive until `create`.
    [[nodiscard]] Entity reserve() { return ids_.take(); }
    /// Gives up a reserved handle, which stays dead for ever.
    void cancel(Entity entity) { ids_.giveBack(entity); }

    template <class... Components>
    void create(Entity reserved, Components&&... components) {
        createRow(reserved, CreationOrder{nextOrder_}, std::forward<Components>(components)...);
        ++nextOrder_;
        ++size_;
    }

    /// Adds or replaces a component of a living entity.
    template <class T>
    T& add(Entity entity, T component) {
        Pool& target = pool<T>();
        if (target.has(entity)) {
            return replace(*find<T>(entity), std::move(component));
        }
        beginChange();
        if (target.strays().rowCount() == 0) {
            addStrayPool(target);
        }
        return construct(target, entity, target.strays().append(entity).slot(0), std::move(component));
    }

    /// Returns whether the entity had the component.
    bool remove(Entity entity, Pool& pool) {
        if (!pool.has(entity)) {
            return false;
        }
        beginChange();
        const Slot slot = pool.knownSlotOf(entity);
        hide(entity, pool, slot);
        pool.isStray(slot) ? pool.removedStrays.push_back(slot) : strip(pool, pool.rowAt(slot));
        return true;
    }

    /// Does nothing unless the entity is alive.
    void destroy(Entity entity);
    /// Throws inside a query.
    void endFrame();

    /// Starts keeping a `ChangeLog` for the pool, unless it has one.
    ChangeLog& watch(Pool& pool);
    /// Changes up to this tick are old news to the code that is running.
    [[nodiscard]] Tick seenTick() const { return seen_; }

    /// For as long as a system runs, makes `seenTick` the end of its previous run.
    class SystemRun : Pinned {
    public:
        SystemRun(Storage& storage, Tick& lastRun)
            : storage_(storage), lastRun_(lastRun), outer_(std::exchange(storage.seen_, lastRun)) {}
        ~SystemRun() {
            lastRun_ = storage_.now_++;
            storage_.seen_ = outer_;
        }

    private:
        Storage& storage_;
        Tick& lastRun_;
        Tick outer_;
    };

    struct LoopEnd {
        void operator()(Storage* storage) const { --storage->loops_; }
    };
    /// Storage may not move while one of these exists.
    using Loop = std::unique_ptr<Storage, LoopEnd>;
    [[nodiscard]] Loop beginLoop() {
        requireAtRest();
        ++loops_;
        return Loop(this);
    }

private:
    struct Hidden {
        void (*destroy)(void*) noexcept = nullptr;
        void* component = nullptr;
    };

    struct StrayPool {
        Pool* pool = nullptr;
        /// It has had strays since an earlier frame.
        bool waited = false;
    };

    template <class... Components>
    void createRow(Entity entity, Components&&... components) {
        const TypeId key = typeId<void(Components...)>();
        const TableDirectory::Recipe* recipe = tables_.findRecipe(key);
        if (recipe == nullptr) {
            recipe = &tables_.addRecipe(key, std::array{&pool<Components>()...});
        }
        beginChange();
        const Row row = recipe->table->append(entity);
        const TableDirectory::Ingredient* next = recipe->ingredients.data();
        ((construct(*next->pool, entity, row.slot(next->column), std::forward<Components>(components)), ++next), ...);
    }

    template <class T>
    static T& construct(Pool& pool, Entity entity, Slot slot, T&& value) noexcept {
        pool.link(entity, slot);
        if (ChangeLog* changes = pool.changes()) [[unlikely]] {
            changes->added(entity);
        }
        return *::new (pool.at<T>(slot)) T(std::forward<T>(value));
    }

    template <class T>
    T& replace(T& existing, T&& value) noexcept {
        // The old value ends with the frame, as a removed one does.
        if constexpr (!std::is_trivially_destructible_v<T>) {
            replaced_.push_back(std::make_shared<T>(std::move(existing)));
        }
        if constexpr (std::is_move_assignable_v<T>) {
            existing = std::forward<T>(value);
        } else {
            std::destroy_at(std::addressof(existing));
            std::construct_at(std::addressof(existing), std::forward<T>(value));
        }
        return existing;
    }

    /// Unlinks a component, and leaves its destructor for the end of the frame.
    void hide(Entity entity, Pool& pool, Slot slot) {
        pool.unlink(entity);
        if (pool.type().destroy != nullptr) {
            hidden_.push_back({pool.type().destroy, pool.address(slot)});
        }
        if (ChangeLog* changes = pool.changes()) [[unlikely]] {
            changes->removed(entity);
        }
    }

    void vacate(Row row) {
        if (row.chunk->table->vacate(row)) {
            addHoledTable(*row.chunk->table);
        }
    }

    void requireAtRest() const {
        if (moving_) [[unlikely]] {
            throwMoving();
        }
    }
    void beginChange() {
        requireAtRest();
        version_ = Version{static_cast<std::uint64_t>(version_) + 1};
    }
    [[noreturn]] static void throwMoving();

    Pool& addPool(const ComponentType& type);
    void addStrayPool(Pool& pool);
    void addHoledTable(Table& table);
    void strip(Pool& pool, Row home);

    // The steps of `endFrame`, in storage_upkeep.cpp.
    void runDestructors();
    void settleSome();
    void settleStrays(const Table& strays, std::size_t most);
    void settleStripped(std::size_t most);
    void settle(Entity entity);

    std::vector<Pool*> poolsByType_;
    std::size_t typeCount_ = 0;
    Pool* homes_ = nullptr;
    EntityIds ids_;
    Version version_{};
    std::uint64_t nextOrder_ = 0;
    std::size_t size_ = 0;
    bool moving_ = false;
    int loops_ = 0;

    std::vector<std::unique_ptr<Pool>> pools_;
    TableDirectory tables_;
    std::vector<Pool*> watched_;
    Tick now_ = 1;
    Tick seen_ = 0;

    // What `endFrame` has to do.
    std::vector<Hidden> hidden_;
    std::vector<std::shared_ptr<void>> replaced_;
    std::vector<StrayPool> strayPools_;
    std::vector<Table*> strippedTables_;
    std::vector<Pool*> strippedPools_;
    std::vector<Table*> holedTables_;
    std::uint64_t frameFirstOrder_ = 0;
    std::uint64_t frame_ = 0;
};

} // namespace hibana::detail
