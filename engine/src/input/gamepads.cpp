#include "input/gamepad_mappings.hpp"

#include <hibana/core/input_file.hpp>
#include <hibana/core/utf8_path.hpp>
#include <hibana/input/gamepads.hpp>
#include <hibana/platform/window.hpp>

#include <algorithm>

namespace hibana {
namespace {

/// The gap between the two keeps a trembling axis from pressing twice.
constexpr float pressTravel = 0.5f;
constexpr float releaseTravel = 0.35f;

float usable(float value) { return std::isnan(value) ? 0 : std::clamp(value, -1.f, 1.f); }

} // namespace

Gamepads::Gamepads(const InputClock& clock, Window& window)
    : window_(window), pads_(mostGamepads, Gamepad(clock, deadZones_)) {}

std::size_t Gamepads::checkedSlot(int number) {
    if (number < 0 || number >= mostGamepads) {
        throw Error("gamepads and players are numbered from 0 to ", mostGamepads - 1, ", so there is no ", number);
    }
    return static_cast<std::size_t>(number);
}

void Gamepads::setDeadZones(const DeadZones& zones) {
    for (const float zone : {zones.stick, zones.trigger}) {
        if (std::isnan(zone) || zone < 0 || zone >= 1) {
            throw Error("a dead zone must be at least 0 and below 1, but it is ", zone);
        }
    }
    deadZones_ = zones;
}

int Gamepads::loadMappings(const FilePath& file) {
    try {
        const std::string mappings = readGamepadMappings(readInputFile(file, largestMappingFile));
        window_.addGamepadMappings(mappings);
        return static_cast<int>(std::ranges::count(mappings, '\n'));
    } catch (const std::runtime_error& cause) {
        throw Error("cannot load the gamepad mappings ", toUtf8(file), ": ", cause.what());
    }
}

void Gamepads::observe(const Event& event, std::vector<GamepadButtonEvent>& implied) {
    if (const auto* connection = std::get_if<GamepadConnectionEvent>(&event)) {
        releaseAll(connection->pad, implied);
        pads_[checkedSlot(connection->pad)].name_ = connection->name;
        setConnected(connection->pad, connection->connected);
    } else if (const auto* press = std::get_if<GamepadButtonEvent>(&event)) {
        pads_[checkedSlot(press->pad)].down_.set(static_cast<std::size_t>(press->button), press->down);
        if (press->down) {
            setConnected(press->pad, true);
        }
    } else if (const auto* move = std::get_if<GamepadAxisEvent>(&event)) {
        const auto follow = [&](GamepadButton button, float travel) {
            const bool down = pads_[checkedSlot(move->pad)].down_.test(static_cast<std::size_t>(button));
            if (down ? travel < releaseTravel : travel > pressTravel) {
                implied.insert(down ? implied.begin() : implied.end(), {move->pad, button, !down});
            }
        };
        follow(highButtonOf(move->axis), usable(move->value));
        if (const std::optional<GamepadButton> low = lowButtonOf(move->axis)) {
            follow(*low, -usable(move->value));
        }
        setConnected(move->pad, true);
    } else if (losesFocus(event)) {
        for (int pad = 0; pad < mostGamepads; ++pad) {
            releaseAll(pad, implied);
        }
    }
}

void Gamepads::apply(const Event& event) {
    if (const auto* press = std::get_if<GamepadButtonEvent>(&event)) {
        Gamepad& pad = pads_[checkedSlot(press->pad)];
        pad.buttons_.at(static_cast<std::size_t>(press->button)).setHeld(*pad.clock_, press->down);
    } else if (const auto* move = std::get_if<GamepadAxisEvent>(&event)) {
        pads_[checkedSlot(move->pad)].axes_.at(static_cast<std::size_t>(move->axis)) = usable(move->value);
    }
}

void Gamepads::setConnected(int pad, bool isConnected) {
    if (std::exchange(pads_[checkedSlot(pad)].connected_, isConnected) != isConnected) {
        (isConnected ? connected : disconnected).emit(pad);
    }
}

void Gamepads::releaseAll(int pad, std::vector<GamepadButtonEvent>& implied) {
    Gamepad& released = pads_[checkedSlot(pad)];
    released.rest();
    for (std::size_t button = 0; button < gamepadButtonCount; ++button) {
        if (released.down_[button]) {
            implied.push_back({pad, static_cast<GamepadButton>(button), false});
        }
    }
}

} // namespace hibana
