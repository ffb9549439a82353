#pragma once

#include <hibana/platform/event.hpp>

#include <deque>

namespace hibana::imgui {

/// Hands events to the current ImGui context. It lets each control change once in a frame, so that a quick click
/// counts.
class InputFeeder {
public:
    /// Sets the context up.
    InputFeeder();

    /// A pointer's position must be in the window's logical pixels.
    void add(const Event& event);
    /// Before each `ImGui::NewFrame`.
    void feed();

private:
    std::deque<Event> waiting_;
    /// By `Key`.
    std::vector<bool> down_ = std::vector<bool>(keyCount);
};

} // namespace hibana::imgui
