#pragma once

#include <hibana/ui/groups.hpp>

namespace hibana {

class ScrollView;

/// One of a scroll view's two bars. It shows while there is something to scroll to.
class ScrollBar : public Styled<ScrollBar> {
public:
    /// In logical pixels.
    static constexpr float thickness = 10;

    /// For `ScrollView`.
    ScrollBar(ScrollView* view, int axis);

    void onPointerDown(const PointerEvent& event) override;
    void onPointerDrag(const PointerEvent& event) override;
    void onDraw(RenderQueue& queue, const RenderState& state) override;

private:
    [[nodiscard]] Rect handle() const;

    NodeRef<ScrollView> view_;
    int axis_;
    /// How far along the handle the pointer holds it.
    float grip_ = 0;
};

/// A trimmed window on content that may be larger, on either axis. It follows the wheel, its bars and the focus. Made
/// focusable, it follows the arrows too. It is 240x200 until it is given a size.
class ScrollView : public Styled<ScrollView> {
public:
    /// The layout is the content's. With none, the content reaches as far as its children do.
    explicit ScrollView(std::optional<Layout> layout = {});

    /// The player scrolled, or the focus did.
    Signal<Vec2> scrolled;

    /// The parent of what scrolls.
    [[nodiscard]] UIElement& content() const { return *content_; }
    /// These three are the content's.
    template <class T, class... Args>
    NodeRef<T> add(Args&&... args) {
        return content().add<T>(std::forward<Args>(args)...);
    }
    void destroyChildren() const { content().destroyChildren(); }
    void setLayout(const std::optional<Layout>& layout) override { content().setLayout(layout); }

    /// The point of the content that is at the top left corner.
    [[nodiscard]] Vec2 offset() const { return offset_; }
    /// What is past the end is taken back at the next drawing, so it may be set before the content is laid out.
    void setOffset(Vec2 offset);
    /// The largest offset, and the size of what is seen, as last drawn.
    [[nodiscard]] Vec2 range() const { return range_; }
    [[nodiscard]] Vec2 viewport() const { return viewport_; }
    /// Scrolls as little as brings a descendant into view.
    void reveal(const Node& descendant);
    /// Logical pixels for a notch of the wheel or an arrow; 30 by default.
    void setStride(float pixels) { stride_ = pixels; }

    bool onWheel(Vec2 notches) override;
    bool onNavigate(Direction direction) override;
    void onDraw(RenderQueue& queue, const RenderState& state) override;

private:
    friend class ScrollBar;

    void describe(WidgetInfo& info) const override { info.scrolls = true; }
    void onFocusWithin(const UIElement& descendant) override;
    void arrange(int axis) override;
    /// Returns whether it moved.
    bool scrollTo(Vec2 offset);

    NodeRef<UIElement> content_;
    /// By the axis that they scroll.
    std::array<NodeRef<ScrollBar>, 2> bars_;
    Vec2 offset_{};
    Vec2 range_{};
    Vec2 viewport_{};
    float stride_ = 30;
};

} // namespace hibana
