#include "element_tree.hpp"

#include <hibana/ui/ui_manager.hpp>

#include <algorithm>

namespace hibana {
namespace {

bool isReleaseOf(const Event& press, const Event& event) {
    return std::visit(
        [&press]<class Kind>(const Kind& release) {
            if constexpr (requires { release.down; }) {
                Kind mirrored = release;
                mirrored.down = true;
                return !release.down && std::holds_alternative<Kind>(press) && std::get<Kind>(press) == mirrored;
            }
            return false;
        },
        event);
}

} // namespace

/// One of the UI's actions.
struct UIManager::Command {
    enum class Effect : std::uint8_t { Submit, Cancel, Next, Previous, Arrow };

    std::string_view name;
    Effect effect;
    std::array<std::optional<Binding>, 4> defaults;
    Direction direction = Direction::Down;

    [[nodiscard]] static std::span<const Command> all() {
        using enum Effect;
        using Pad = GamepadButton;
        static const std::array commands{
            Command{"Submit", Submit, {Key::Enter, Key::KeypadEnter, Key::Space, Pad::South}},
            Command{"Cancel", Cancel, {Key::Escape, Pad::East}},
            Command{"FocusNext", Next, {Key::Tab}},
            Command{"FocusPrevious", Previous, {}},
            Command{"FocusUp", Arrow, {Key::Up, Pad::DpadUp, Pad::LeftStickUp}, Direction::Up},
            Command{"FocusDown", Arrow, {Key::Down, Pad::DpadDown, Pad::LeftStickDown}, Direction::Down},
            Command{"FocusLeft", Arrow, {Key::Left, Pad::DpadLeft, Pad::LeftStickLeft}, Direction::Left},
            Command{"FocusRight", Arrow, {Key::Right, Pad::DpadRight, Pad::LeftStickRight}, Direction::Right}};
        return commands;
    }
};

void UIManager::install(ServiceRegistry& registry) {
    registry.use<InputMap>([](InputMap& actions) {
        for (const Command& command : Command::all()) {
            actions.createAction(command.name);
            for (const std::optional<Binding>& binding : command.defaults) {
                if (binding) {
                    actions.bind(command.name, *binding);
                }
            }
        }
    });
    registry.use<DrawingCounter>();
    registry.useScoped<UICore>();
    registry.useScoped<ElementTree>();
}

UIManager::UIManager(Scenes& scenes, InputMap& actions, Keyboard& keyboard, Mouse& mouse, Time& time)
    : scenes_(scenes), actions_(actions), keyboard_(keyboard), mouse_(mouse), time_(time) {}

void UIManager::pushModal(UIElement& element) { // NOLINT(readability-convert-member-functions-to-static)
    if (element.parent() && !element.parent()->isVisibleInTree()) {
        throw Error("an element cannot be a modal while an ancestor is hidden; show that first");
    }
    element.setVisible(true);
    element.core().focus().pushModal(element.widgetId());
}

void UIManager::popModal() {
    if (UICore* core = topCore()) {
        core->focus().dropGone();
        core->focus().closeModal(core->focus().topModal());
    }
}

std::size_t UIManager::modalCount() const {
    UICore* core = topCore();
    return core != nullptr ? core->focus().modalCount() : 0;
}

NodeRef<UIElement> UIManager::focused() const {
    UICore* core = topCore();
    return core != nullptr ? elementOf(core->focus().focused()) : NodeRef<UIElement>();
}

void UIManager::clearFocus() {
    if (UICore* core = topCore()) {
        core->focus().set({});
    }
}

NodeRef<UIElement> UIManager::hitTest(Vec2 screenPoint) const {
    UICore* core = topCore();
    return core != nullptr ? elementOf(core->pointer().hitTest(screenPoint)) : NodeRef<UIElement>();
}

bool UIManager::hasPointer() const {
    UICore* core = topCore();
    return core != nullptr &&
           (core->focus().topModal() || (mouse_.isOverWindow() && core->pointer().hitTest(mouse_.position())));
}

UICore* UIManager::topCore() const {
    const Scene* top = scenes_.top();
    return top != nullptr ? &top->services().get<UICore>() : nullptr;
}

NodeRef<UIElement> UIManager::elementOf(WidgetId widget) const {
    const auto& tree = scenes_.top()->services().get<ElementTree>();
    const std::optional<std::uint64_t> key = widget.keyIn(tree);
    UIElement* element = key ? tree.find(*key) : nullptr;
    return element != nullptr ? NodeRef<UIElement>(*element) : NodeRef<UIElement>();
}

void UIManager::onStart() {
    // A scene that gets covered will not hear of the release.
    sceneChanges_ = scenes_.willChange.connect([this](SceneTransition) { letGo(); });
}

void UIManager::onDispose() { sceneChanges_.disconnect(); }

void UIManager::letGo() {
    held_ = {};
    if (UICore* core = topCore()) {
        core->pointer().cancel();
    }
}

bool UIManager::onInput(const Event& event) {
    UICore* core = topCore();
    if (core == nullptr || std::holds_alternative<MouseMoveEvent>(event)) {
        return false;
    }
    core->focus().dropGone();
    if (isReleaseOf(held_.press, event)) {
        held_ = {};
    }
    if (losesFocus(event)) {
        spentKey_.reset();
        letGo();
    } else if (const auto* click = std::get_if<MouseButtonEvent>(&event)) {
        if (!click->down) {
            core->pointer().release(click->button);
            return false;
        }
        // The left button belongs to the pointer. Others may be bound, as the back button often is to `Cancel`.
        return (click->button != MouseButton::Left && runActions(*core, event)) || core->pointer().press(click->button);
    } else if (const auto* wheel = std::get_if<MouseWheelEvent>(&event)) {
        return core->pointer().turnWheel(wheel->delta);
    } else if (std::holds_alternative<KeyEvent>(event) || std::holds_alternative<TextEvent>(event)) {
        return onKeyboard(*core, event);
    } else if (std::holds_alternative<GamepadButtonEvent>(event) || std::holds_alternative<GamepadAxisEvent>(event) ||
               std::holds_alternative<ActionEvent>(event)) {
        const bool modal = modalTakes(*core, event);
        return runActions(*core, event) || modal;
    }
    return false;
}

bool UIManager::modalTakes(UICore& core, const Event& event) const {
    return core.focus().topModal() &&
           std::ranges::none_of(passing_, [&](const std::string& action) { return actions_.isPress(event, action); });
}

bool UIManager::onKeyboard(UICore& core, const Event& event) {
    const auto* key = std::get_if<KeyEvent>(&event);
    if (key != nullptr && !key->repeat && (key->down || spentKey_ == key->key)) {
        spentKey_.reset();
    }
    if (spentKey_ || (key != nullptr && !key->down)) {
        return spentKey_.has_value();
    }
    const WidgetId focused = core.focus().focused();
    const bool typing = focused.info().takesText;
    if (typing && (focused.offer({.kind = WidgetEvent::Kind::Typing, .typing = &event}) || key == nullptr ||
                   isPrintable(key->key))) {
        return true;
    }
    const bool takesAll = typing || modalTakes(core, event);
    const bool used = runActions(core, event);
    if (used && key != nullptr && isPrintable(key->key)) {
        spentKey_ = key->key;
    }
    return used || takesAll;
}

bool UIManager::runActions(UICore& core, const Event& event) {
    for (const Command& command : Command::all()) {
        if (actions_.isPress(event, command.name) && run(core, command)) {
            const bool repeats = repeat_ && command.effect >= Command::Effect::Next;
            held_ = repeats ? HeldMove{&command, event, time_.unscaledTotal() + repeat_->delay.count()} : HeldMove{};
            return true;
        }
    }
    return false;
}

bool UIManager::run(UICore& core, const Command& command) {
    FocusKeeper& focus = core.focus();
    using enum Command::Effect;
    if (command.effect == Submit || command.effect == Cancel) {
        return command.effect == Submit ? focus.submit() : focus.cancel();
    }
    if (command.effect == Arrow) {
        return focus.navigate(command.direction, navigation_);
    }
    const bool back = command.effect == Previous || holdsAny(keyboard_.modifiers(), Modifiers::Shift);
    return focus.step(back ? FocusStep::Back : FocusStep::On);
}

void UIManager::onUpdate() {
    UICore* core = topCore();
    if (core == nullptr) {
        return;
    }
    core->focus().dropGone();
    // Every frame, because widgets also move under a pointer that rests.
    core->pointer().follow();
    if (held_.command != nullptr && repeat_ && time_.unscaledTotal() >= held_.due) {
        held_.due = time_.unscaledTotal() + repeat_->interval.count();
        run(*core, *held_.command);
    }
}

void UIManager::onFrameEnd() {
    if (UICore* core = topCore()) {
        core->regions().dropOld();
        core->focus().endFrame();
        core->pointer().dropGone();
    }
}

} // namespace hibana
