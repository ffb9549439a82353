#pragma once

#include <hibana/ecs/component.hpp>
#include <hibana/ecs/detail/entity_ids.hpp>
#include <hibana/ecs/detail/pool.hpp>

#include <array>
#include <span>

namespace hibana::detail {

/// Changes whenever an entity or a component comes or goes. It has a type of its own so that the compiler knows that
/// writing to a component cannot change it, and can drop the check from a query's loop.
enum class Version : std::uint64_t {};

/// A world's entities and components.
///
/// Each entity has a *home* row in the table for the components it was created with. During a frame nothing moves:
/// a destroyed entity or a removed component leaves a gap, and an added one is a stray. `endFrame` runs the
/// destructors, closes the gaps, and *settles* changed entities into the table that now fits them.
class Storage : Pinned {
public:
    Storage();
    ~Storage();

    [[nodiscard]] bool alive(Entity entity) const { return ids_.alive(entity); }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] const Version& version() const { return version_; }
    /// The `CreationOrder` of the next entity.
    [[nodiscard]] std::uint64_t nextOrder() const { return nextOrder_; }
    /// The pool of `CreationOrder`, which is column 0 of every home table.
    [[nodiscard]] Pool& homes() const { return *homes_; }

    template <class T>
    [[nodiscard]] Pool* findPool() const {
        const TypeId type = typeId<T>();
        return type < poolsByType_.size() ? poolsByType_[type] : nullptr;
    }
    template <class T>
    [[nodiscard]] Pool& pool() {
        Pool* found = findPool<T>();
        return found != nullptr ? *found : addPool(ComponentType::of<std::remove_const_t<T>>());
    }

    /// Null if absent. Unless `T` is const, the component counts as changed.
    template <class T>
    [[nodiscard]] T* find(Entity entity) const {
        const Pool* found = findPool<T>();
        const Slot slot = found != nullptr && alive(entity) ? found->slotOf(entity.index) : 0;
        if (slot == 0) {
            return nullptr;
        }
        if (ChangeLog* changes = std::is_const_v<T> ? nullptr : found->changes()) [[unlikely]] {
            changes->changed(entity);
        }
        return found->at<T>(slot);
    }

    [[nodiscard]] Entity reserve() { return ids_.reserve(); }

    /// Gives up a reserved entity, whose handle stays dead for ever.
    void cancel(Entity entity) {
        ids_.kill(entity);
        ids_.recycle(entity.index);
    }

    /// Brings a reserved entity to life.
    template <class... Components>
    void create(Entity entity, Components&&... components) {
        const Recipe& recipe = recipeFor<Components...>();
        beginChange();
        const Row row = recipe.table->append(entity);
        const Slot* firstSlots = row.chunk->firstSlots.data();
        construct(*homes_, entity, firstSlots[0] + row.index, CreationOrder{nextOrder_++});
        [[maybe_unused]] const Ingredient* next = recipe.ingredients.data();
        ((construct(*next->pool, entity, firstSlots[next->column] + row.index, std::forward<Components>(components)),
          ++next),
         ...);
        ids_.activate(entity);
        ++size_;
    }

    /// Adds or replaces a component of a living entity.
    template <class T>
    T& add(Entity entity, T component) {
        Pool& target = pool<T>();
        if (const Slot slot = target.slotOf(entity.index); slot != 0) {
            if constexpr (std::is_move_assignable_v<T>) {
                T& existing = *find<T>(entity);
                // The old value ends with the frame, as a removed one does.
                if constexpr (!std::is_trivially_destructible_v<T>) {
                    replaced_.push_back(std::make_shared<T>(std::move(existing)));
                }
                existing = std::move(component);
                return existing;
            } else {
                remove(entity, target);
            }
        }
        return construct(target, entity, addStray(entity, target), std::move(component));
    }

    /// Returns whether the living entity had the component.
    bool remove(Entity entity, Pool& pool);
    /// The entity must be alive.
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

    /// Storage may not move while one of these exists.
    struct LoopEnd {
        void operator()(Storage* storage) const { --storage->loops_; }
    };
    using Loop = std::unique_ptr<Storage, LoopEnd>;
    [[nodiscard]] Loop beginLoop() {
        requireAtRest();
        ++loops_;
        return Loop(this);
    }

private:
    struct Ingredient {
        Pool* pool = nullptr;
        std::uint32_t column = 0;
    };

    /// Where the arguments of one form of `create` go.
    struct Recipe {
        Table* table = nullptr;
        std::vector<Ingredient> ingredients;
    };

    struct Hidden {
        Pool* pool = nullptr;
        Slot slot = 0;
    };

    struct Tables;

    template <class... Components>
    const Recipe& recipeFor() {
        const TypeId key = typeId<void(Components...)>();
        if (key < recipes_.size() && recipes_[key].table != nullptr) {
            return recipes_[key];
        }
        return addRecipe(key, std::array<Pool*, sizeof...(Components)>{&pool<Components>()...});
    }

    template <class T>
    static T& construct(Pool& pool, Entity entity, Slot slot, T&& value) noexcept { // NOLINT(bugprone-exception-escape)
        pool.link(entity.index, slot);
        if (ChangeLog* changes = pool.changes()) [[unlikely]] {
            changes->added(entity);
        }
        return *::new (pool.at<T>(slot)) T(std::forward<T>(value));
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
    const Recipe& addRecipe(TypeId key, std::span<Pool* const> pools);
    Slot addStray(Entity entity, Pool& pool);
    std::uint64_t* marksOf(std::uint32_t index);
    void queueForSettling(std::uint32_t index, std::uint64_t* marks);
    void collectStrays(std::uint32_t index, std::vector<Pool*>& pools) const;
    void vacate(Row row);

    // The steps of `endFrame`, in storage_upkeep.cpp.
    void runDestructors();
    void bury(std::uint32_t index);
    void settleSome();
    void settle(std::uint32_t index);
    void shrink();

    EntityIds ids_;
    std::vector<Pool*> poolsByType_;
    std::vector<Recipe> recipes_;
    Pool* homes_ = nullptr;
    Version version_{};
    std::uint64_t nextOrder_ = 0;
    std::size_t size_ = 0;
    bool moving_ = false;
    int loops_ = 0;

    std::vector<std::unique_ptr<Pool>> pools_;
    std::unique_ptr<Tables> tables_;
    std::vector<Pool*> watched_;
    Tick now_ = 1;
    Tick seen_ = 0;

    /// For each entity, a bit for each pool where it has a stray. Bit 0 says that it is in `unsettled_`.
    std::vector<std::uint64_t> marks_;
    std::size_t markWords_ = 1;
    std::vector<std::uint32_t> unsettled_;
    /// The entries of `unsettled_` before the first are done, and those from the second on are this frame's.
    std::size_t unsettledDone_ = 0;
    std::size_t unsettledOld_ = 0;
    std::uint64_t frameFirstOrder_ = 0;
    std::uint64_t frame_ = 0;

    std::vector<std::uint32_t> destroyed_;
    std::vector<Hidden> hidden_;
    std::vector<std::shared_ptr<void>> replaced_;
    std::vector<Row> vacated_;
    std::vector<Pool*> scratch_;
};

} // namespace hibana::detail
