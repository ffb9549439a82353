#include <hibana/ui/ui_core.hpp>
#include <hibana/ui/ui_manager.hpp>

namespace hibana {

void UIManager::install(ServiceRegistry& registry) {
    registry.use<InputMap>([](InputMap& actions) {
        const auto create = [&actions](std::string_view name, auto... keys) {
            actions.createAction(name);
            (actions.bind(name, keys), ...);
        };
        create("Submit", Key::Enter, Key::KeypadEnter, Key::Space);
        create("FocusNext", Key::Tab);
        create("FocusUp", Key::Up);
        create("FocusDown", Key::Down);
    });
    registry.useScoped<UICore>();
}

UIManager::UIManager(Scenes& scenes, InputMap& actions, Keyboard& keyboard, Mouse& mouse)
    : scenes_(scenes), actions_(actions), keyboard_(keyboard), mouse_(mouse) {}

void UIManager::onStart() {
    // A scene that gets covered will not hear of the release.
    sceneChanges_ = scenes_.willChange.connect([this](SceneTransition) {
        if (UICore* core = topCore()) {
            core->cancelPointer();
        }
    });
}

void UIManager::onDispose() { sceneChanges_.disconnect(); }

UICore* UIManager::topCore() const {
    const Scene* top = scenes_.top();
    return top != nullptr ? &top->services().get<UICore>() : nullptr;
}

bool UIManager::onInput(const Event& event) {
    UICore* core = topCore();
    if (core == nullptr) {
        return false;
    }
    if (losesFocus(event)) {
        core->cancelPointer();
    }
    const auto* click = std::get_if<MouseButtonEvent>(&event);
    return click != nullptr ? onClick(*core, *click) : onAction(*core, event);
}

bool UIManager::onClick(UICore& core, const MouseButtonEvent& click) const {
    if (click.button != MouseButton::Left) {
        return core.hitTest(mouse_.position()) != WidgetId{};
    }
    if (click.down) {
        return core.press(mouse_.position());
    }
    core.release(mouse_.position());
    return false;
}

bool UIManager::onAction(UICore& core, const Event& event) const {
    if (actions_.isPress(event, "Submit")) {
        return core.submitFocused();
    }
    if (actions_.isPress(event, "FocusNext")) {
        return core.moveFocus(keyboard_[Key::LeftShift].held() || keyboard_[Key::RightShift].held() ? -1 : 1);
    }
    const bool up = actions_.isPress(event, "FocusUp");
    return (up || actions_.isPress(event, "FocusDown")) && core.hasFocus() && core.moveFocus(up ? -1 : 1);
}

void UIManager::onUpdate() {
    // Every frame, because widgets also move under a pointer that rests.
    if (UICore* core = topCore(); core != nullptr) {
        mouse_.isOverWindow() ? core->hover(mouse_.position()) : core->endHover();
    }
}

void UIManager::onFrameEnd() {
    if (UICore* core = topCore()) {
        core->endFrame();
    }
}

} // namespace hibana
