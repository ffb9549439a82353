#include <hibana/ecs/detail/state_stack.hpp>
#include <hibana/ecs/world.hpp>

namespace hibana::detail {

void StateStack::request(Request request) {
    // Two systems that react to the same thing ask for the same change.
    if (requests_.empty() || requests_.back() != request) {
        requests_.push_back(request);
    }
}

void StateStack::enterFirst(World& world) {
    if (!std::exchange(entered_, true)) {
        world.runSchedule(schedule(ScheduleId::Kind::StateEnter));
    }
}

void StateStack::applyChanges(World& world) {
    using Kind = ScheduleId::Kind;
    enterFirst(world);
    for (const auto [change, state] : std::exchange(requests_, {})) {
        if (change == Change::Set && state == top()) {
            continue;
        }
        if (change == Change::Pop && depth() == 1) {
            throw Error("the last state of ", typeName(type_), " cannot be popped; use set to replace it");
        }
        world.runSchedule(schedule(change == Change::Push ? Kind::StatePause : Kind::StateExit));
        if (change != Change::Push) {
            stack_.pop_back();
        }
        if (change != Change::Pop) {
            stack_.push_back(state);
        }
        world.runSchedule(schedule(change == Change::Pop ? Kind::StateResume : Kind::StateEnter));
    }
}

} // namespace hibana::detail
