#pragma once

#include <hibana/core/services.hpp>
#include <hibana/core/time.hpp>
#include <hibana/ecs/detail/event_channel.hpp>
#include <hibana/ecs/detail/state_stack.hpp>
#include <hibana/ecs/entities.hpp>
#include <hibana/ecs/game_system.hpp>
#include <hibana/ecs/system_options.hpp>

namespace hibana {

class Commands;
template <class Enum>
class State;

namespace detail {
class Scheduler;
}

/// Entities, with the systems, resources, events and states that work on them. `EcsPlugin` gives each scene one and
/// runs it; one that you construct yourself runs when you call `update`. Use a world from one thread at a time.
class World : public Entities {
public:
    /// A world on its own, which takes frames of any length as they are.
    World();
    /// A world on its own, with this clock.
    explicit World(TimeConfig time);
    ~World();

    /// Adds a function or a lambda, whose parameters say what it needs; see `SystemParameter`.
    template <class Fn>
    World& addSystem(ScheduleId schedule, Fn fn, const SystemOptions& options = {}) {
        addToSchedule(schedule, detail::bindSystem<void>(*this, std::move(fn)), options, "function", 0);
        return *this;
    }

    /// Builds a `GameSystem` from services and then `args`, and returns it. If this world has one of that type, it
    /// returns that one and changes nothing.
    template <std::derived_from<GameSystem> T, class... Args>
    T& addSystem(Args&&... args) {
        return addSystem<T>(SystemOptions{}, std::forward<Args>(args)...);
    }
    template <std::derived_from<GameSystem> T, class... Args>
    T& addSystem(SystemOptions options, Args&&... args) {
        GameSystem* existing = findSystem(typeId<T>());
        return static_cast<T&>(
            existing != nullptr ? *existing
                                : adoptSystem(typeId<T>(), services().make<T>(std::forward<Args>(args)...), options));
    }

    /// The same for one that someone else owns, such as a scoped service. It must last while the world runs.
    template <std::derived_from<GameSystem> T>
    void attachSystem(T& system) {
        if (findSystem(typeId<T>()) == nullptr) {
            adoptSystem(typeId<T>(), std::shared_ptr<GameSystem>(std::shared_ptr<GameSystem>(), &system), {});
        }
    }

    /// Runs a schedule's systems now, and then the `Commands` that they queued.
    void runSchedule(ScheduleId schedule);
    /// Every system, by schedule and in running order.
    [[nodiscard]] std::vector<SystemInfo> systems() const;
    /// Whether `systems` tells how long each took. That costs two readings of the clock for each run.
    void setTimesSystems(bool times);

    /// Sends an event of any movable type. All per-frame code can read it in this world's next frame, and only then.
    /// Fixed-step code reads it once, in the first step from then on.
    template <class Event>
    void emit(Event event) {
        channel<Event>().emit(std::move(event));
    }
    /// Oldest first. The span is good until the frame ends.
    template <class Event>
    [[nodiscard]] std::span<const Event> readEvents() {
        const detail::EventChannel<Event>& events = channel<Event>();
        followFixedSteps();
        return covered_ ? std::span<const Event>() : events.read(time_.inFixedStep());
    }

    /// Stores the world's one `T`. A reference to one that it replaces stays good until the frame ends.
    template <class T>
    T& addResource(T resource) {
        return *static_cast<T*>(storeResource(typeId<T>(), std::make_shared<T>(std::move(resource))));
    }
    template <class T>
    void removeResource() {
        storeResource(typeId<T>(), nullptr);
    }
    /// The world's `T`, or else the service `T`, or else null.
    template <class T>
    [[nodiscard]] T* tryResource() {
        void* own = findResource(typeId<T>());
        return own != nullptr ? static_cast<T*>(own) : services().tryGet<T>();
    }
    /// Throws if there is neither.
    template <class T>
    [[nodiscard]] T& resource() {
        T* found = tryResource<T>();
        if (found == nullptr) {
            throwNoResource(typeId<T>());
        }
        return *found;
    }

    /// Starts a stack of states, whose first is entered after `Startup`. Throws if the enum has one already.
    template <class Enum>
        requires std::is_enum_v<Enum>
    World& addState(Enum initial) {
        addStateStack(typeId<Enum>(), static_cast<std::int64_t>(initial));
        return *this;
    }
    /// Throws before `addState`.
    template <class Enum>
    [[nodiscard]] State<Enum> state() {
        return State<Enum>(stateStack(typeId<Enum>()));
    }

    /// The scene's services, or those of a world on its own, which start with `World` and `Time`.
    [[nodiscard]] Services& services() const { return services_; }
    /// `Time::fixedFraction` as of this world's last frame, so that it holds still while the scene is covered.
    [[nodiscard]] float fixedFraction() const { return fixedFraction_; }

    /// Runs one frame of a world on its own: every schedule, then `endFrame`. Throws for a scene's world.
    void update(Seconds elapsed);
    void update(double seconds) { update(Seconds(seconds)); }
    /// Destroys what was removed, tidies storage, and makes this frame's events readable. `update` ends with it.
    /// Throws inside a system or a query, and for a scene's world.
    void endFrame();

protected:
    /// A world that someone else's loop runs, through the calls below.
    explicit World(Services& services);

    /// Each runs the schedules of that phase of a frame.
    void runStartup();
    void runFixedStep();
    void runUpdate();
    void runPostUpdate();
    /// A covered world's events wait for it to resume, so its `Render` systems read none.
    void runRender(bool covered);
    void finishFrame();
    /// The part of `finishFrame` that a covered world needs too.
    void tidy();
    /// Destroys the entities, systems and resources, in that order.
    void dismantle();

private:
    friend class Commands;
    struct Standalone;

    explicit World(std::unique_ptr<Standalone> standalone, Services* services);

    template <class Event>
    detail::EventChannel<Event>& channel() {
        static_assert(!std::same_as<Event, bool>, "Wrap a bool in a struct to make it an event.");
        detail::EventWindows* found = findChannel(typeId<Event>());
        return static_cast<detail::EventChannel<Event>&>(
            found != nullptr ? *found : addChannel(typeId<Event>(), std::make_unique<detail::EventChannel<Event>>()));
    }
    [[nodiscard]] detail::EventWindows* findChannel(TypeId type) const {
        return type < channelsByType_.size() ? channelsByType_[type] : nullptr;
    }
    detail::EventWindows& addChannel(TypeId type, std::unique_ptr<detail::EventWindows> channel);

    void addToSchedule(ScheduleId schedule, Callback<void()> run, const SystemOptions& options,
                       const std::string& defaultName, int defaultPriority);
    [[nodiscard]] GameSystem* findSystem(TypeId type) const;
    GameSystem& adoptSystem(TypeId type, std::shared_ptr<GameSystem> system, const SystemOptions& options);

    [[nodiscard]] void* findResource(TypeId type) const;
    void* storeResource(TypeId type, std::shared_ptr<void> resource);
    [[noreturn]] static void throwNoResource(TypeId type);

    void addStateStack(TypeId type, std::int64_t initial);
    [[nodiscard]] detail::StateStack& stateStack(TypeId type);
    void applyCommands(std::size_t first);
    void followFixedSteps();
    void requireOwnLoop(const char* call) const;

    std::unique_ptr<Standalone> standalone_;
    Services& services_;
    Time& time_;
    std::unique_ptr<detail::Scheduler> scheduler_;
    std::vector<std::pair<TypeId, std::shared_ptr<GameSystem>>> classSystems_;
    std::vector<std::pair<TypeId, std::shared_ptr<void>>> resources_;
    std::vector<std::shared_ptr<void>> oldResources_;
    std::vector<std::unique_ptr<detail::EventWindows>> channels_;
    std::vector<detail::EventWindows*> channelsByType_;
    std::vector<std::unique_ptr<detail::StateStack>> states_;
    std::vector<Callback<void(World&)>> commands_;
    std::uint64_t lastFixedStep_ = 0;
    float fixedFraction_ = 0;
    bool inSchedule_ = false;
    bool covered_ = false;
};

template <>
struct SystemParameter<World> {
    static World& fetch(World& world) { return world; }
};

template <class... Parts>
struct SystemParameter<Query<Parts...>> {
    /// Building the query once starts the change tracking that its filters need.
    explicit SystemParameter(World& world) { static_cast<void>(fetch(world)); }
    Query<Parts...> fetch(World& world) { return world.query<Parts...>(); }
};

template <class T>
struct detail::ServiceParameter {
    explicit ServiceParameter(World& world) : service(world.services().tryGet<T>()) {
        if (service == nullptr) {
            const std::string name = typeName<T>();
            throw Error("a system takes ", name, "&, but there is no service ", name,
                        "; register one, or take a Resource<", name, "> or a Query<", name, ">");
        }
    }
    T& fetch(World& /*world*/) { return *service; }

    T* service;
};

} // namespace hibana
