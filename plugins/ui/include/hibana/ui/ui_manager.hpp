#pragma once

#include <hibana/core/service_registry.hpp>
#include <hibana/input/input.hpp>
#include <hibana/input/input_map.hpp>
#include <hibana/scene/hooks.hpp>
#include <hibana/scene/scenes.hpp>

namespace hibana {

class UICore;

/// The UI plugin. It gives each scene a `UICore`, feeds the top one with input, and keeps what that uses from the game.
///
/// It creates the actions `Submit` (Enter, Space), `FocusNext` (Tab; backwards with Shift), `FocusUp` and `FocusDown`
/// (the arrow keys, once something has the focus).
class UIManager : public Initializable, public Updatable, public Disposable {
public:
    /// Ahead of plugins with the default priority.
    static constexpr int inputPriority = -100;

    static void install(ServiceRegistry& registry);

    UIManager(Scenes& scenes, InputMap& actions, Keyboard& keyboard, Mouse& mouse);

    [[nodiscard]] int priority() const override { return inputPriority; }
    void onStart() override;
    bool onInput(const Event& event) override;
    void onUpdate() override;
    void onFrameEnd() override;
    void onDispose() override;

private:
    [[nodiscard]] UICore* topCore() const;
    bool onClick(UICore& core, const MouseButtonEvent& click) const;
    bool onAction(UICore& core, const Event& event) const;

    Scenes& scenes_;
    InputMap& actions_;
    Keyboard& keyboard_;
    Mouse& mouse_;
    Connection sceneChanges_;
};

} // namespace hibana
