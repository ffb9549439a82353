#pragma once

#include <hibana/core/signal.hpp>
#include <hibana/core/utf8_path.hpp>
#include <hibana/input/gamepad.hpp>

namespace hibana {

class Window;

/// The slots for gamepads. A pad keeps its slot while it is plugged in, and takes it again when it returns.
class Gamepads : Pinned {
public:
    /// In bytes.
    static constexpr std::uintmax_t largestMappingFile = std::uintmax_t{4} << 20U;

    /// For `Input`.
    Gamepads(const InputClock& clock, Window& window);

    /// Throws unless `pad` is from 0 to `mostGamepads` - 1.
    [[nodiscard]] const Gamepad& operator[](int pad) const { return pads_[checkedSlot(pad)]; }

    /// Those of all pads.
    [[nodiscard]] const DeadZones& deadZones() const { return deadZones_; }
    /// Throws unless both are at least 0 and below 1.
    void setDeadZones(const DeadZones& zones);

    /// Teaches the system more models, from a file in the format of SDL's `gamecontrollerdb.txt`. Returns how many it
    /// lists, for all platforms. Throws an error that names the file and the line, and then adds none.
    int loadMappings(const FilePath& file);

    /// Each gives the pad's slot. Pads that are there at the start connect in the first frame.
    Signal<int> connected;
    Signal<int> disconnected;

    /// Throws unless it is a slot's or a player's number.
    [[nodiscard]] static std::size_t checkedSlot(int number);

private:
    friend class Input;

    void observe(const Event& event, std::vector<GamepadButtonEvent>& implied);
    void apply(const Event& event);
    void setConnected(int pad, bool isConnected);
    void releaseAll(int pad, std::vector<GamepadButtonEvent>& implied);

    Window& window_;
    DeadZones deadZones_;
    std::vector<Gamepad> pads_;
};

} // namespace hibana
