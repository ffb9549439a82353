#pragma once

#include <hibana/core/pinned.hpp>
#include <hibana/ecs/schedule.hpp>

namespace hibana {

class World;

/// A system as a class. Its constructor takes services by reference, and each world builds one of its own.
class GameSystem : Pinned {
public:
    GameSystem() = default;
    virtual ~GameSystem() = default;

    /// Runs each time that its schedule does.
    virtual void update() = 0;

    /// The three below are read once, when the system is added. The default name is that of the class.
    [[nodiscard]] virtual std::string name() const;
    /// Lower priorities run first, and equal ones in the order they were added.
    [[nodiscard]] virtual int priority() const { return 0; }
    [[nodiscard]] virtual ScheduleId schedule() const { return Schedule::Update; }

    /// Throws inside the constructor, which can inject `World&` instead.
    [[nodiscard]] World& world() const;

private:
    friend class World;

    World* world_ = nullptr;
};

} // namespace hibana
