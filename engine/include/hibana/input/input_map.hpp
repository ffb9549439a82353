#pragma once

#include <hibana/core/signal.hpp>
#include <hibana/input/action_state.hpp>
#include <hibana/input/binding.hpp>

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hibana {

class Input;
struct ControlEvent;

namespace detail {
class Action;
}

/// Named actions, pressed by devices or by code. Using a name that was never created throws, listing the known ones.
///
/// `bind` and `unbind` declare the game's defaults. What `rebind`, `setBindings` or `fromJson` gave an action stands
/// over those until it is reset, so a scene may declare them each time it loads.
class InputMap : Pinned {
public:
    /// For one action.
    static constexpr std::size_t mostBindings = 256;
    static constexpr std::size_t largestJson = std::size_t{1} << 20U;

    /// Register it with `use<InputMap>()`, unless `UIManager` brings it.
    explicit InputMap(Input& input);
    ~InputMap();

    /// Creating an action twice is harmless.
    void createAction(std::string_view name);
    /// The same, and binds each of these: controls, `DirectionBindings`, sticks and axes.
    void createAction(std::string_view name, const auto& first, const auto&... more) {
        createAction(name);
        bind(name, first);
        (bind(name, more), ...);
    }
    void bind(std::string_view name, Binding binding);
    /// An axis.
    void bind(std::string_view name, Binding negative, Binding positive);
    void bind(std::string_view name, GamepadAxis axis);
    /// Two axes.
    void bind(std::string_view name, const DirectionBindings& bindings);
    void bind(std::string_view name, GamepadStick stick);
    /// If it is down, the action is released in the next frame.
    void unbind(std::string_view name, const Binding& binding);

    /// As any player presses it.
    [[nodiscard]] ActionState operator[](std::string_view name) const { return stateOf(name, std::nullopt); }
    /// As one player presses it.
    [[nodiscard]] ActionState of(int player, std::string_view name) const { return stateOf(name, player); }
    /// At first, each pad belongs to the player with its number.
    void assignGamepad(int pad, int player);

    /// Presses and releases the action in the next frame. Plugins see it first, as they would a key.
    void fire(std::string_view name, int player = 0);
    /// Holds or releases the action from the next frame on.
    void setPressed(std::string_view name, bool pressed, int player = 0);

    /// They are good until the next change.
    [[nodiscard]] std::span<const Binding> bindings(std::string_view name) const;
    void setBindings(std::string_view name, const std::vector<Binding>& bindings);
    /// Puts another control in the place of `old`, with the direction and the player of that. Adds it if the action
    /// does not have `old`.
    void rebind(std::string_view name, const Binding& old, const Binding& replacement);
    /// Its first binding on a device, if it has one. Here the mouse and the keyboard count as one.
    [[nodiscard]] std::optional<Binding> bindingOf(const ActionPart& part, InputDevice device) const;
    /// Puts the control in the place of that binding, on the control's device. One of the `rivals` that had the control
    /// gets the old one, so that none is left without.
    void assign(const ActionPart& part, const Binding& control, std::span<const ActionPart> rivals = {});
    /// Goes back to the defaults, for one action or for all.
    void resetBindings(std::string_view name);
    void resetBindings();
    /// For players, in their keyboard's layout: "Ctrl+S", "Mouse Left", "Pad A".
    [[nodiscard]] std::string describe(const Binding& binding) const;

    /// Hands the next key, chord or button to `done`, and to nobody else. Escape calls it with none. The capture ends
    /// silently with its owner, which is a node or a scene, with `cancelCapture`, or with the next capture.
    void captureNext(const Owner auto& owner, Callback<void(std::optional<Binding>)> done) {
        capture_ = {owner.lifetime(), std::move(done)};
    }
    void cancelCapture() { capture_ = {}; }
    [[nodiscard]] bool isCapturing() const { return capture_.owner.alive(); }

    /// All bindings, and the gamepads' dead zones.
    [[nodiscard]] std::string toJson() const;
    /// Replaces the bindings of the actions that it lists. Those of an action that does not exist yet are kept for when
    /// it does. Throws an error that names the place and the cause, and then changes nothing.
    void fromJson(std::string_view json);

    /// The one that was last pressed or moved, for showing the right prompts.
    [[nodiscard]] InputDevice lastDevice() const { return lastDevice_; }
    Signal<InputDevice> deviceChanged;

    /// For a plugin's `onInput`: whether the event presses this action. Auto-repeat does not count.
    [[nodiscard]] bool isPress(const Event& event, std::string_view name) const;

    /// Makes it an `Owner`.
    [[nodiscard]] const LifetimeWatch& lifetime() const { return lifetime_.watch(); }

private:
    struct Capture {
        LifetimeWatch owner;
        Callback<void(std::optional<Binding>)> done;
        /// A modifier that is down. It is the answer if it comes up before another key goes down.
        std::optional<Key> modifier{};
    };

    [[nodiscard]] detail::Action& find(std::string_view name) const;
    [[nodiscard]] ActionState stateOf(std::string_view name, std::optional<int> player) const;
    /// The modifiers that a binding needs in order to answer this press.
    [[nodiscard]] Modifiers chordOf(const ControlEvent& press) const;
    [[nodiscard]] int playerOf(const ControlEvent& event) const;
    void apply(const Event& event);
    void noteDevice(const Event& event);
    /// Returns whether it took the event.
    bool capture(const Event& event);
    void finishCapture(std::optional<Binding> result);

    Input& input_;
    std::map<std::string, std::unique_ptr<detail::Action>, std::less<>> actions_;
    /// What was loaded for actions that have not been created.
    std::map<std::string, std::vector<Binding>, std::less<>> unclaimed_;
    std::array<int, mostGamepads> padPlayers_{};
    Capture capture_;
    /// The last event was captured, so any text that follows is its own.
    bool swallowsText_ = false;
    InputDevice lastDevice_ = InputDevice::Keyboard;
    Lifetime lifetime_;
};

} // namespace hibana
