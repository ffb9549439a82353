#pragma once

#include <hibana/ecs/schedule.hpp>
#include <hibana/ecs/system_parameter.hpp>

#include <optional>

namespace hibana {

/// Decides before each run whether a system runs. Make one from any function that takes system parameters and
/// returns a bool. The default always holds.
class Condition {
public:
    Condition() = default;

    /// From a function that returns a bool.
    template <class Fn>
        requires(!std::same_as<Fn, Condition>)
    Condition(Fn fn)
        : bind_(std::make_shared<Binder>(
              [fn = std::move(fn)](World& world) { return detail::bindSystem<bool>(world, fn); })) {}

private:
    friend class World;
    using Binder = Callback<Callback<bool()>(World&)>;

    std::shared_ptr<const Binder> bind_;
};

/// How a system is added.
struct SystemOptions {
    /// For listings. A class system has its own by default.
    std::string name{};
    /// Lower priorities run first, and equal ones in the order they were added. The default is 0, or a class
    /// system's own.
    std::optional<int> priority{};
    Condition when{};
};

/// One line of `World::systems`.
struct SystemInfo {
    ScheduleId schedule{};
    std::string name{};
    int priority = 0;
    /// Of its last run while the world was timing its systems.
    double seconds = 0;
};

} // namespace hibana
