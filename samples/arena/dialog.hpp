#pragma once

#include "speaker.hpp"

#include <functional>

namespace arena {

/// Adds a button that makes a sound.
NodeRef<Button> addButton(Node& parent, std::string_view text, std::function<void()> action, Vec2 size = {260, 46});

NodeRef<Label> addLabel(Node& parent, std::string_view text, Color color = ink::mist);

/// A panel over a scene that stands still. Unlike a `Modal`, it lets through the keys that it has no use for, so the
/// pause key can close it, and a direction that is pressed meanwhile counts when the fight goes on.
class Dialog : public Scene {
public:
    [[nodiscard]] bool isOverlay() const override { return true; }

protected:
    explicit Dialog(std::string_view heading);

    [[nodiscard]] Panel& panel() const { return *panel_; }
    [[nodiscard]] bool isPressed(std::string_view action);

private:
    NodeRef<Panel> panel_;
};

} // namespace arena
