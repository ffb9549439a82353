#include "input_feeder.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <cfloat>
#include <utility>

namespace hibana::imgui {
namespace {

struct KeyPair {
    Key own;
    ImGuiKey theirs;
};

/// Those that widgets use.
constexpr auto keyPairs = std::to_array<KeyPair>({{Key::Tab, ImGuiKey_Tab},
                                                  {Key::Left, ImGuiKey_LeftArrow},
                                                  {Key::Right, ImGuiKey_RightArrow},
                                                  {Key::Up, ImGuiKey_UpArrow},
                                                  {Key::Down, ImGuiKey_DownArrow},
                                                  {Key::PageUp, ImGuiKey_PageUp},
                                                  {Key::PageDown, ImGuiKey_PageDown},
                                                  {Key::Home, ImGuiKey_Home},
                                                  {Key::End, ImGuiKey_End},
                                                  {Key::Insert, ImGuiKey_Insert},
                                                  {Key::Delete, ImGuiKey_Delete},
                                                  {Key::Backspace, ImGuiKey_Backspace},
                                                  {Key::Space, ImGuiKey_Space},
                                                  {Key::Enter, ImGuiKey_Enter},
                                                  {Key::Escape, ImGuiKey_Escape},
                                                  {Key::A, ImGuiKey_A},
                                                  {Key::C, ImGuiKey_C},
                                                  {Key::V, ImGuiKey_V},
                                                  {Key::X, ImGuiKey_X},
                                                  {Key::Y, ImGuiKey_Y},
                                                  {Key::Z, ImGuiKey_Z}});

// ImGui 1.87 went from setting its state to sending it events, and 1.89 gave the modifiers these names.
#if IMGUI_VERSION_NUM >= 18900

void setUpKeys(ImGuiIO& io) { io.ConfigInputTrickleEventQueue = false; }
void setKey(ImGuiIO& io, KeyPair key, bool down) { io.AddKeyEvent(key.theirs, down); }
void setButton(ImGuiIO& io, int button, bool down) { io.AddMouseButtonEvent(button, down); }
void setPointer(ImGuiIO& io, Vec2 point) { io.AddMousePosEvent(point.x, point.y); }
void turnWheel(ImGuiIO& io, Vec2 notches) { io.AddMouseWheelEvent(notches.x, notches.y); }
void setModifiers(ImGuiIO& io, Modifiers held) {
    io.AddKeyEvent(ImGuiMod_Shift, holdsAny(held, Modifiers::Shift));
    io.AddKeyEvent(ImGuiMod_Ctrl, holdsAny(held, Modifiers::Control));
    io.AddKeyEvent(ImGuiMod_Alt, holdsAny(held, Modifiers::Alt));
    io.AddKeyEvent(ImGuiMod_Super, holdsAny(held, Modifiers::Super));
}

#else

void setUpKeys(ImGuiIO& io) {
    for (const auto [own, theirs] : keyPairs) {
        io.KeyMap[theirs] = static_cast<int>(own);
    }
}
void setKey(ImGuiIO& io, KeyPair key, bool down) { io.KeysDown[static_cast<int>(key.own)] = down; }
void setButton(ImGuiIO& io, int button, bool down) { io.MouseDown[button] = down; }
void setPointer(ImGuiIO& io, Vec2 point) { io.MousePos = {point.x, point.y}; }
void turnWheel(ImGuiIO& io, Vec2 notches) {
    io.MouseWheelH += notches.x;
    io.MouseWheel += notches.y;
}
void setModifiers(ImGuiIO& io, Modifiers held) {
    io.KeyShift = holdsAny(held, Modifiers::Shift);
    io.KeyCtrl = holdsAny(held, Modifiers::Control);
    io.KeyAlt = holdsAny(held, Modifiers::Alt);
    io.KeySuper = holdsAny(held, Modifiers::Super);
}

#endif

bool isPress(const Event& event) {
    const auto* key = std::get_if<KeyEvent>(&event);
    return std::holds_alternative<MouseButtonEvent>(event) ||
           (key != nullptr && std::ranges::find(keyPairs, key->key, &KeyPair::own) != keyPairs.end());
}

} // namespace

InputFeeder::InputFeeder() { setUpKeys(ImGui::GetIO()); }

void InputFeeder::add(const Event& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        if (!key->repeat) { // ImGui repeats by itself.
            waiting_.emplace_back(KeyEvent{key->key == Key::KeypadEnter ? Key::Enter : key->key, key->down});
        }
    } else {
        waiting_.push_back(event);
    }
}

void InputFeeder::feed() {
    ImGuiIO& io = ImGui::GetIO();
    // A widget must have been under the pointer for a frame to take a press, and text must not overtake a key.
    bool changed = false;
    for (bool pressed = false; !waiting_.empty() && !pressed && !(changed && isPress(waiting_.front()));
         waiting_.pop_front()) {
        const Event& event = waiting_.front();
        pressed = isPress(event);
        if (const auto* move = std::get_if<MouseMoveEvent>(&event)) {
            setPointer(io, isFinite(move->position) ? move->position : Vec2(-FLT_MAX));
            changed = true;
        } else if (std::holds_alternative<MouseLeaveEvent>(event) && !ImGui::IsAnyMouseDown()) {
            setPointer(io, Vec2(-FLT_MAX));
        } else if (const auto* button = std::get_if<MouseButtonEvent>(&event)) {
            setButton(io, static_cast<int>(button->button), button->down);
        } else if (const auto* wheel = std::get_if<MouseWheelEvent>(&event)) {
            turnWheel(io, isFinite(wheel->delta) ? wheel->delta : Vec2{});
        } else if (const auto* text = std::get_if<TextEvent>(&event)) {
            io.AddInputCharactersUTF8(text->text.c_str());
            changed = true;
        } else if (const auto* key = std::get_if<KeyEvent>(&event)) {
            down_[static_cast<std::size_t>(key->key)] = key->down;
        } else if (losesFocus(event)) {
            down_.assign(keyCount, false);
            for (int each = 0; std::cmp_less(each, mouseButtonCount); ++each) {
                setButton(io, each, false);
            }
        }
    }
    Modifiers held{};
    for (std::size_t key = 0; key < keyCount; ++key) {
        held = down_[key] ? held | modifierOf(static_cast<Key>(key)) : held;
    }
    setModifiers(io, held);
    for (const KeyPair key : keyPairs) {
        setKey(io, key, down_[static_cast<std::size_t>(key.own)]);
    }
}

} // namespace hibana::imgui
