#include "element_tree.hpp"
#include "flow_layout.hpp"

#include <hibana/ui/ui_manager.hpp>

// An element's input and look.

namespace hibana {
namespace {

ElementTree& treeIn(Services& services) {
    auto* tree = services.tryGet<ElementTree>();
    if (tree == nullptr) {
        throw Error("widgets need the UI plugin; add use<UIManager>() to the builder, and keep them out of the "
                    "background and foreground");
    }
    return *tree;
}

} // namespace

UIElement::UIElement(WidgetKind kind) : tree_(treeIn(services())), key_(tree_.add(*this)), kind_(kind) {
    setLayer(Layer::ui());
    inherit(ElementTree::ownerOf(*this));
}

UIElement::~UIElement() { tree_.remove(*this); }

UICore& UIElement::core() const { return tree_.core(); }

WidgetId UIElement::widgetId() const { return {tree_, key_}; }

void UIElement::focus() {
    if (const WidgetInfo info = widgetId().info(); info.focusable && info.enabled) {
        core().focus().set(widgetId());
    }
}

void UIElement::blur() { // NOLINT(readability-make-member-function-const): it changes the state
    if (state_.focused) {
        core().focus().set({});
    }
}

void UIElement::setInteractable(bool interactable) {
    if (std::exchange(interactable_, interactable) != interactable) {
        tree_.passDown(*this);
    }
}

void UIElement::setTheme(std::optional<Theme> theme) {
    hasOwnTheme_ = theme.has_value();
    if (theme) {
        theme_ = std::make_shared<const Theme>(std::move(*theme));
        restyle();
    }
    tree_.passDown(*this);
}

void UIElement::inherit(UIElement* owner) {
    if (owner != nullptr) {
        owner->mayOwnElements_ = true;
    }
    if (const auto& theme = owner != nullptr ? owner->theme_ : tree_.rootTheme(); !hasOwnTheme_ && theme_ != theme) {
        theme_ = theme;
        restyle();
    }
    WidgetState state = state_;
    state.disabled = !interactable_ || (owner != nullptr && owner->state_.disabled);
    changeState(state);
}

void UIElement::setCheckedState(bool checked) {
    WidgetState state = state_;
    state.checked = checked;
    changeState(state);
}

void UIElement::changeState(WidgetState state) {
    if (std::exchange(state_, state) != state) {
        queueLook();
    }
}

void UIElement::restyle() {
    lookSize_.reset();
    queueLook();
}

void UIElement::queueLook() {
    if (!std::exchange(lookQueued_, true)) {
        tree_.queueLook(key_);
    }
}

void UIElement::refreshLook() {
    if (lookSize_ && lookState_ == state_ && (!hasStyle_ || lookSize_ == size())) {
        lookQueued_ = false;
        return;
    }
    lookState_ = state_;
    look_ = theme_->lookOf(kind_, state_);
    onRestyle(); // The theme's font may change the size that the style should see.
    hasStyle_ = applyStyle();
    if (hasStyle_) {
        onRestyle();
    }
    // What the style did to this element is no reason to apply it again, unless that changed the state.
    lookSize_ = size();
    lookQueued_ = false;
    if (lookState_ != state_) {
        queueLook();
    }
}

void UIElement::onDraw(RenderQueue& queue, const RenderState& state) {
    if (takesPointer_ || focusable_) {
        core().regions().submit(queue, widgetId(), state.transform, size(), navigationOrder_);
    }
}

bool UIElement::receive(const WidgetEvent& event) {
    WidgetState state = state_;
    state.apply(event);
    changeState(state);
    using enum WidgetEvent::Kind;
    switch (event.kind) {
    case PointerEnter:
        onPointerEnter(event.pointer);
        break;
    case PointerLeave:
        onPointerLeave(event.pointer);
        break;
    case PointerDown:
        onPointerDown(event.pointer);
        break;
    case PointerDrag:
        onPointerDrag(event.pointer);
        break;
    case PointerUp:
        onPointerUp(event.pointer);
        break;
    case Click:
        activate();
        break;
    case ClickOutside:
        clickedOutside.emit();
        break;
    case ModalEnd:
        onModalEnd();
        break;
    case Focus:
        onFocus();
        if (lifetime().alive()) {
            services().get<UIManager>().anyFocused.emit(*this);
        }
        break;
    case Blur:
        onBlur();
        break;
    case Submit:
        onSubmit();
        activate();
        break;
    case Cancel:
        return onCancel();
    case Wheel:
        return onWheel(event.wheel);
    case Navigate:
        return onNavigate(event.direction);
    case Typing:
        return onTyping(*event.typing);
    }
    return true;
}

void UIElement::activate() {
    // A destroyed node's memory lasts until the frame ends.
    if (lifetime().alive()) {
        services().get<UIManager>().anyClicked.emit(*this);
    }
    if (lifetime().alive()) {
        onClick();
    }
    if (lifetime().alive()) {
        clicked.emit();
    }
}

} // namespace hibana
