#pragma once

#include <hibana/core/type_id.hpp>

#include <cstdint>
#include <string>
#include <type_traits>

namespace hibana {

/// The schedules that every world runs, in this order. Any other enum names schedules of your own, which run when
/// you call `World::runSchedule`.
enum class Schedule : std::uint8_t {
    /// Each system runs once: after the scene's `onStart`, or if added later, before the next schedule below.
    Startup,
    FixedUpdate,
    PreUpdate,
    Update,
    /// After scene transitions.
    PostUpdate,
    /// While the scene is visible, covered or not. Only here is the `RenderQueue` open.
    Render,
};

/// Names a schedule: an enumerator, or what `onEvent`, `whenEntered` and their kin return.
struct ScheduleId {
    enum class Kind : std::uint8_t { Plain, Event, StateEnter, StateExit, StatePause, StateResume, StateUpdate };

    ScheduleId() = default;
    ScheduleId(Kind idKind, TypeId idType, std::int64_t idValue) : kind(idKind), type(idType), value(idValue) {}

    /// The schedule that an enumerator names.
    template <class Enum>
        requires std::is_enum_v<Enum>
    ScheduleId(Enum enumerator, Kind idKind = Kind::Plain)
        : ScheduleId(idKind, typeId<Enum>(), static_cast<std::int64_t>(enumerator)) {}

    /// Its kind, the type that it is about, and that type's value.
    Kind kind = Kind::Plain;
    TypeId type = 0;
    std::int64_t value = 0;

    bool operator==(const ScheduleId&) const = default;
};

/// Such as "Update", "onEvent<Attack>" or "whenEntered(Mode 2)".
[[nodiscard]] std::string toString(const ScheduleId& schedule);

/// Runs once, just before `Update`, in each frame in which an `Event` can be read.
template <class Event>
[[nodiscard]] ScheduleId onEvent() {
    return {ScheduleId::Kind::Event, typeId<Event>(), 0};
}

/// Runs when the state is set or pushed. For this and the four below, see `State`.
[[nodiscard]] ScheduleId whenEntered(auto state) { return {state, ScheduleId::Kind::StateEnter}; }
/// Runs when the state is replaced or popped.
[[nodiscard]] ScheduleId whenExited(auto state) { return {state, ScheduleId::Kind::StateExit}; }
/// Runs when another state is pushed over it.
[[nodiscard]] ScheduleId whenPaused(auto state) { return {state, ScheduleId::Kind::StatePause}; }
/// Runs when it is on top again.
[[nodiscard]] ScheduleId whenResumed(auto state) { return {state, ScheduleId::Kind::StateResume}; }
/// Runs just before `Update` in each frame in which it is on top.
[[nodiscard]] ScheduleId whileIn(auto state) { return {state, ScheduleId::Kind::StateUpdate}; }

} // namespace hibana
