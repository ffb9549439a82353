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
    const auto run = [&](Kind kind) { world.runSchedule(schedule(kind)); };
    for (const auto [change, value] : std::exchange(requests_, {})) {
        if (change == Change::Set && value != top()) {
            run(Kind::StateExit);
            stack_.back() = value;
            run(Kind::StateEnter);
        } else if (change == Change::Push) {
            run(Kind::StatePause);
            stack_.push_back(value);
            run(Kind::StateEnter);
        } else if (change == Change::Pop && value > 0) {
            if (value >= std::ssize(stack_)) {
                throw Error("the last state of ", typeName(type_), " cannot be popped; use set to replace it");
            }
            for (std::int64_t left = value; left > 0; --left) {
                run(Kind::StateExit);
                stack_.pop_back();
            }
            run(Kind::StateResume);
        }
    }
}

} // namespace hibana::detail
