#pragma once

#include <hibana/platform/event.hpp>

#include <array>
#include <span>
#include <string_view>

namespace hibana {

/// One pad as the system reports it at one moment.
struct GamepadReading {
    /// The system's number for it, while it stays plugged in.
    int device = 0;
    /// The same for all pads of one model.
    std::string_view model;
    std::string_view name;
    /// The first of `GamepadButton`.
    std::array<bool, static_cast<std::size_t>(GamepadButton::LeftStickLeft)> buttons{};
    /// All from -1 to 1, the triggers too. This is at rest.
    std::array<float, gamepadAxisCount> axes{0, 0, 0, 0, -1, -1};
};

/// Turns readings into events. It gives each pad a slot: one that the same model has left, or else the lowest free one.
class GamepadWatcher {
public:
    /// `readings` are all the pads there are. While the window is not `focused`, they count as at rest.
    void update(std::span<const GamepadReading> readings, bool focused, std::vector<Event>& events);

private:
    struct Slot {
        std::optional<int> device;
        std::string model;
        /// Only its buttons and axes are kept.
        GamepadReading last;
    };

    [[nodiscard]] Slot* slotFor(const GamepadReading& reading, std::vector<Event>& events);
    [[nodiscard]] int numberOf(const Slot& slot) const { return static_cast<int>(&slot - slots_.data()); }
    void report(Slot& slot, const GamepadReading& reading, std::vector<Event>& events) const;

    std::array<Slot, mostGamepads> slots_;
};

} // namespace hibana
