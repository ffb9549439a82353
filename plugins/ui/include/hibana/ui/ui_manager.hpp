#pragma once

#include <hibana/core/service_registry.hpp>
#include <hibana/input/input.hpp>
#include <hibana/input/input_map.hpp>
#include <hibana/scene/hooks.hpp>
#include <hibana/scene/scenes.hpp>
#include <hibana/ui/ui_element.hpp>

namespace hibana {

/// How an action that moves the focus repeats while it is held, on any device.
struct FocusRepeat {
    Seconds delay{0.4};
    Seconds interval{0.08};
};

/// The UI plugin. It gives each scene its focus and modals, feeds the top scene's widgets with input, and keeps what
/// they use from the game. It creates the actions `Submit`, `Cancel`, `FocusNext`, `FocusPrevious`, `FocusUp`,
/// `FocusDown`, `FocusLeft` and `FocusRight`.
class UIManager : public Initializable, public Updatable, public Disposable {
public:
    /// Ahead of plugins with the default priority.
    static constexpr int inputPriority = -100;

    /// Registers what it needs.
    static void install(ServiceRegistry& registry);

    /// For the container.
    UIManager(Scenes& scenes, InputMap& actions, Keyboard& keyboard, Mouse& mouse, Time& time);

    /// Shows the element, and gives all input to it and its descendants until it is popped, hidden or destroyed. The
    /// focus goes into it, and comes back afterwards. Its place in the picture is up to its layer and `zIndex`.
    void pushModal(UIElement& element);
    /// Ends the top scene's top modal, if there is one. The element stays where it is.
    void popModal();
    [[nodiscard]] std::size_t modalCount() const;

    /// Lets the presses of an action, such as the one that pauses, reach the game while a modal is open, unless a
    /// widget uses them.
    void passThroughModals(std::string action) { passing_.push_back(std::move(action)); }

    /// Any element was clicked, or got the focus. They are for what all have in common, such as a sound.
    Signal<UIElement&> anyClicked;
    Signal<UIElement&> anyFocused;

    /// Empty if no element of the top scene has the focus.
    [[nodiscard]] NodeRef<UIElement> focused() const;
    void clearFocus();
    /// The top element that the pointer can reach at a point of the screen, as last drawn; empty if there is none.
    [[nodiscard]] NodeRef<UIElement> hitTest(Vec2 screenPoint) const;
    /// Whether a click would go to the UI now.
    [[nodiscard]] bool hasPointer() const;

    /// For all that is outside a `FocusGroup` or a `Modal`.
    [[nodiscard]] Navigation navigation() const { return navigation_; }
    void setNavigation(Navigation navigation) { navigation_ = navigation; }
    /// With none, nothing repeats.
    void setRepeat(std::optional<FocusRepeat> repeat) { repeat_ = repeat; }
    /// For the elements of all scenes that have no other.
    [[nodiscard]] const Theme& theme() const { return *theme_; }
    void setTheme(Theme theme) { theme_ = std::make_shared<const Theme>(std::move(theme)); }

    [[nodiscard]] int priority() const override { return inputPriority; }
    void onStart() override;
    bool onInput(const Event& event) override;
    void onUpdate() override;
    void onFrameEnd() override;
    void onDispose() override;

private:
    friend class ElementTree;
    struct Command;

    struct HeldMove {
        const Command* command = nullptr;
        Event press{};
        /// In unscaled time.
        double due = 0;
    };

    [[nodiscard]] UICore* topCore() const;
    [[nodiscard]] NodeRef<UIElement> elementOf(WidgetId widget) const;
    bool onKeyboard(UICore& core, const Event& event);
    bool runActions(UICore& core, const Event& event);
    bool run(UICore& core, const Command& command);
    [[nodiscard]] bool modalTakes(UICore& core, const Event& event) const;
    void letGo();

    Scenes& scenes_;
    InputMap& actions_;
    Keyboard& keyboard_;
    Mouse& mouse_;
    Time& time_;
    std::shared_ptr<const Theme> theme_ = std::make_shared<const Theme>();
    std::optional<FocusRepeat> repeat_ = FocusRepeat{};
    HeldMove held_;
    std::vector<std::string> passing_;
    /// The key whose press was used as an action. What it types, also as it repeats, is not for a field.
    std::optional<Key> spentKey_;
    Navigation navigation_ = Navigation::InOrder;
    Connection sceneChanges_;
};

} // namespace hibana
