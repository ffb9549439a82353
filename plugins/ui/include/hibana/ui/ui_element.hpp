#pragma once

#include <hibana/core/signal.hpp>
#include <hibana/scene/node.hpp>
#include <hibana/ui/core/anchors.hpp>
#include <hibana/ui/core/widget_drawing.hpp>
#include <hibana/ui/core/widget_front.hpp>
#include <hibana/ui/layout.hpp>
#include <hibana/ui/theme.hpp>

namespace hibana {

class ElementTree;
class FlowLayout;
class UICore;

/// A node whose box takes the pointer and the focus. As a child of the root it is in `Layer::ui()`.
///
/// Any handler may destroy the element, close its modal or change the scene.
class UIElement : public Node {
public:
    /// Throws unless the app uses `UIManager`.
    UIElement() : UIElement(WidgetKind::Plain) {}
    ~UIElement() override;

    /// It was clicked, or `Submit` was pressed while it had the focus.
    Signal<> clicked;
    /// It is the top modal, and the pointer was pressed on nothing inside it.
    Signal<> clickedOutside;

    /// Whether it is hovered, pressed, focused and so on.
    [[nodiscard]] WidgetState state() const { return state_; }

    /// Takes the focus, if it is focusable and interactable, and not outside the top modal.
    virtual void focus();
    /// Gives up the focus, if it has it.
    void blur();

    /// Its own setting, whatever its ancestors'.
    [[nodiscard]] bool isInteractable() const { return interactable_; }
    /// One that is not disables its descendants too. It still keeps clicks from what lies beneath it.
    void setInteractable(bool interactable);
    [[nodiscard]] bool isFocusable() const { return focusable_; }
    void setFocusable(bool focusable) { focusable_ = focusable; }
    [[nodiscard]] bool takesPointer() const { return takesPointer_; }
    /// The pointer goes through one that does not, to what lies beneath. Its children decide for themselves.
    void setTakesPointer(bool takes) { takesPointer_ = takes; }
    /// Focus moves from low to high, and among equals in paint order.
    [[nodiscard]] int navigationOrder() const { return navigationOrder_; }
    void setNavigationOrder(int order) { navigationOrder_ = order; }

    /// A side of zero follows the content. Anchors and the parent's layout may still stretch it.
    void setSize(Vec2 size) override;
    /// Its size where nothing stretches it.
    [[nodiscard]] Vec2 naturalSize() const {
        return {givenSize_.x > 0 ? givenSize_.x : contentSize_.x, givenSize_.y > 0 ? givenSize_.y : contentSize_.y};
    }
    /// For layout code: sets the width (axis 0) or the height (axis 1), and leaves the natural one. None undoes it.
    void stretch(int axis, std::optional<float> length) {
        if (const float wanted = length.value_or(unstretched); std::exchange(stretchedSize_[axis], wanted) != wanted) {
            refit();
        }
    }
    [[nodiscard]] float growth() const { return growth_; }
    /// Its share of the room that its parent's row, column or grid has to spare, or lacks. Throws if negative.
    void setGrowth(float growth);
    /// Null if it has none.
    [[nodiscard]] const Anchors* anchors() const { return anchors_.get(); }
    /// Ties it to its parent, or to the screen if the parent is the root or a plain `Container` with no size.
    void setAnchors(const std::optional<Anchors>& anchors);
    /// Null if it has none.
    [[nodiscard]] const Layout* layout() const;
    /// Has it place its children before each drawing, and take them for its content.
    virtual void setLayout(const std::optional<Layout>& layout);

    /// Its own, or else that of its nearest ancestor, or else the `UIManager`'s.
    [[nodiscard]] const Theme& theme() const { return *theme_; }
    void setTheme(std::optional<Theme> theme);
    /// What it draws with. It is made anew when it is restyled, so change it in a `UIStyle`.
    [[nodiscard]] WidgetLook& look() { return look_; }
    /// Has its style applied again before it is next drawn.
    void restyle();

    /// Whether the pointer is on it, at a point of its own coordinates.
    [[nodiscard]] virtual bool hitTest(Vec2 point) const { return Rect{{}, size()}.contains(point); }

    /// The pointer came onto it, or left.
    virtual void onPointerEnter(const PointerEvent& /*event*/) {}
    virtual void onPointerLeave(const PointerEvent& /*event*/) {}
    /// For any button. It then has the pointer until `onPointerUp`, which always follows.
    virtual void onPointerDown(const PointerEvent& /*event*/) {}
    /// In each frame of a press, wherever the pointer is.
    virtual void onPointerDrag(const PointerEvent& /*event*/) {}
    virtual void onPointerUp(const PointerEvent& /*event*/) {}
    virtual void onFocus() {}
    virtual void onBlur() {}
    /// `Submit` was pressed while it had the focus. `onClick` follows.
    virtual void onSubmit() {}
    /// Just before `clicked`.
    virtual void onClick() {}
    /// These two return whether it used the input. If not, its ancestors are asked in turn.
    virtual bool onCancel() { return false; }
    virtual bool onWheel(Vec2 /*notches*/) { return false; }
    /// An arrow while it has the focus. Return true to keep the focus from moving.
    virtual bool onNavigate(Direction /*direction*/) { return false; }

    /// Submits the element's region. An override that draws must call this too.
    void onDraw(RenderQueue& queue, const RenderState& state) override;

protected:
    /// For the built-in widgets.
    explicit UIElement(WidgetKind kind);

    /// Its scene's core, and how that knows it.
    [[nodiscard]] UICore& core() const;
    [[nodiscard]] WidgetId widgetId() const;
    /// For `onDraw`.
    [[nodiscard]] WidgetPainter painter(RenderQueue& queue, const RenderState& state) const {
        return {queue, state, size(), look_};
    }
    void setContentSize(Vec2 size);
    void setContentLength(int axis, float length);
    void setCheckedState(bool checked);
    /// Has `measure` and `arrange` called, though it has no layout and no anchors.
    void joinLayout();
    /// For `arrange`: what was measured no longer holds. Another pass follows, up to four in a frame.
    void layOutAgain();

    /// Adds to what the core knows of it.
    virtual void describe(WidgetInfo& /*info*/) const {}
    /// A key or text, for an element that describes itself as taking text. Returns whether it used it.
    virtual bool onTyping(const Event& /*event*/) { return false; }
    /// It was a modal, and is one no longer.
    virtual void onModalEnd() {}
    virtual void onResize() {}
    /// Its look has been made anew, or changed by its style.
    virtual void onRestyle() {}
    /// A descendant got the focus.
    virtual void onFocusWithin(const UIElement& /*descendant*/) {}
    /// Sets the content's size on one axis. Children are measured first.
    virtual void measure(int axis);
    /// Places the children on one axis. Parents are arranged first.
    virtual void arrange(int axis);

private:
    friend class ElementTree;
    friend class UIManager;

    static constexpr float unstretched = -1;

    /// Returns whether it has one.
    virtual bool applyStyle() { return false; }
    void refreshLook();
    void queueLook();
    void refit();
    void changeState(WidgetState state);
    void inherit(UIElement* owner);
    void followAnchors(int axis, Vec2 screenSize);
    bool receive(const WidgetEvent& event);
    void activate();

    // What each frame reads comes first.
    ElementTree& tree_;
    std::uint64_t key_;
    int navigationOrder_ = 0;
    float growth_ = 0;
    Vec2 givenSize_{};
    Vec2 contentSize_{};
    Vec2 stretchedSize_{unstretched};
    std::unique_ptr<Anchors> anchors_;
    WidgetState state_;
    bool interactable_ = true;
    bool focusable_ = true;
    bool takesPointer_ = true;
    WidgetKind kind_;
    bool joinsLayout_ = false;
    bool hasOwnTheme_ = false;
    /// An element may have it for its nearest such ancestor.
    bool mayOwnElements_ = false;
    bool lookQueued_ = false;
    /// Whether a style had a part in the look, and the state and size that it was made for. No size if it is due
    /// anyway.
    bool hasStyle_ = false;
    WidgetState lookState_;
    std::optional<Vec2> lookSize_;
    WidgetLook look_;
    std::shared_ptr<const Theme> theme_;
    std::unique_ptr<FlowLayout> flow_;
};

/// Lets an element of type `Self` have a `UIStyle<Self>`.
template <class Self, class Base = UIElement>
class Styled : public Base {
public:
    /// With none, the theme's style for its type applies, if there is one.
    void setStyle(std::shared_ptr<UIStyle<Self>> style) {
        style_ = std::move(style);
        this->restyle();
    }

protected:
    /// Passes its arguments to the base.
    template <class... Args>
    explicit Styled(Args&&... args)
        : Base(std::forward<Args>(args)...) {} // NOLINT(bugprone-crtp-constructor-accessibility)

private:
    bool applyStyle() override {
        const std::shared_ptr<UIStyle<Self>> style = style_ ? style_ : this->theme().template style<Self>();
        if (style) {
            style->apply(static_cast<Self&>(*this), this->state());
        }
        return style != nullptr;
    }

    std::shared_ptr<UIStyle<Self>> style_;
};

} // namespace hibana
