#pragma once

#include "input/control_event.hpp"

#include <hibana/input/action_state.hpp>
#include <hibana/input/gamepads.hpp>

#include <span>

namespace hibana::detail {

/// One action's bindings, and who holds it down.
class Action {
public:
    explicit Action(const InputClock& clock) : clock_(clock) {}

    /// Throws unless they could be an action's.
    static void check(std::span<const Binding> bindings);

    [[nodiscard]] const std::vector<Binding>& bindings() const { return chosen_ ? *chosen_ : defaults_; }
    /// They stand over the defaults until they are reset. Holds that lose their binding last until `settle`.
    void choose(const std::vector<Binding>& bindings);
    void resetToDefaults() { chosen_.reset(); }
    void addDefault(Binding binding);
    void removeDefault(Binding binding) { std::erase(defaults_, binding); }
    /// At the start of a frame, so that all its code sees the releases.
    void settle();

    /// `player` is the one whose device it is.
    [[nodiscard]] bool answers(const ControlEvent& press, Modifiers chord, int player) const;
    void press(const ControlEvent& event, Modifiers chord, int player);
    /// For a key that was down before it was bound.
    void assumeHeld(const Binding& binding);
    void repeat(const ControlEvent& event);
    void release(const ControlEvent& event);
    void releaseDevices();
    void setHeldByCode(int player, bool held);

    /// With no player, for all.
    [[nodiscard]] ActionState state(std::optional<int> player, const Gamepads& pads,
                                    std::span<const int> padPlayers) const;

private:
    struct Hold {
        Binding binding;
        std::optional<int> pad;
        int player = 0;

        bool operator==(const Hold&) const = default;
    };

    [[nodiscard]] static bool answers(const Binding& binding, const ControlEvent& press, Modifiers chord, int player);
    void updateTrackers();

    const InputClock& clock_;
    std::optional<std::vector<Binding>> chosen_;
    std::vector<Binding> defaults_;
    std::vector<Hold> holds_;
    std::bitset<mostGamepads> heldByCode_;
    std::array<ButtonTracker, mostGamepads> byPlayer_{};
    ButtonTracker byAnyone_;
};

} // namespace hibana::detail
