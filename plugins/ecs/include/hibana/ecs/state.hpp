#pragma once

#include <hibana/ecs/world.hpp>

namespace hibana {

/// A world's stack of the states in one enum; see `World::addState`. It is also a system parameter.
///
/// Changes are queued, and are made in order after the next `PreUpdate`, running `whenEntered` and its kin as they
/// go. The same change asked for twice in a row counts once.
template <class Enum>
class State {
public:
    /// For `World::state`.
    explicit State(detail::StateStack& stack) : stack_(&stack) {}

    /// The state on top, and how many there are.
    [[nodiscard]] Enum current() const { return static_cast<Enum>(stack_->top()); }
    [[nodiscard]] std::size_t depth() const { return stack_->depth(); }

    /// Replaces the top state, unless it is this one already.
    void set(Enum state) const { stack_->set(static_cast<std::int64_t>(state)); }
    /// Pauses the top state under a new one.
    void push(Enum state) const { stack_->push(static_cast<std::int64_t>(state)); }
    /// Exits `count` states and resumes the one below them. Popping the last one throws when its turn comes.
    void pop(int count = 1) const { stack_->pop(count); }

private:
    detail::StateStack* stack_;
};

template <class Enum>
struct SystemParameter<State<Enum>> {
    State<Enum> fetch(World& world) { return world.state<Enum>(); }
};

/// A run condition: this state is on top of its stack.
template <class Enum>
[[nodiscard]] Condition inState(Enum wanted) {
    return [wanted](State<Enum> state) { return state.current() == wanted; };
}

} // namespace hibana
