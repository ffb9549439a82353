#pragma once

#include <hibana/hibana.hpp>
#include <hibana/ui.hpp>

namespace arena {

using namespace hibana;

/// A title and buttons over the frozen game.
class Menu : public Scene {
public:
    enum class Kind : std::uint8_t { Pause, GameOver };

    Menu(std::string_view title, Kind kind);

    [[nodiscard]] bool isOverlay() const override { return true; }
    void onUpdate() override;
    void onLateUpdate() override;

private:
    NodeRef<Button> addButton(std::string_view text, Callback<void()> action);

    Kind kind_;
    NodeRef<RectangleShape> shade_ = add<RectangleShape>(Vec2{}, colors::black.faded(0.6f));
    NodeRef<Container> center_ = add<Container>();
    float nextY_ = -60;
};

} // namespace arena
