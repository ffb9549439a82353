#include "flow_layout.hpp"

#include <hibana/ui/scroll_view.hpp>

#include <glm/common.hpp>

namespace hibana {
namespace {

constexpr float shortestHandle = 24;
/// What a bar takes from the viewport.
constexpr float gutter = ScrollBar::thickness + 4;

class ScrollContent : public Group {
public:
    explicit ScrollContent(const ScrollView* view) : view_(*view) { joinLayout(); }

    void onDraw(RenderQueue& queue, const RenderState& state) override {
        Group::onDraw(queue, state);
        queue.trim(state.transform.translated(view_.offset()), view_.viewport());
    }

private:
    void measure(int axis) override {
        if (layout() != nullptr) {
            UIElement::measure(axis);
            return;
        }
        float reach = 0;
        forEachChild([&](Node& child) {
            const auto* element = dynamic_cast<UIElement*>(&child);
            if (child.isVisible() && (element == nullptr || element->anchors() == nullptr)) {
                reach = std::fmax(reach, child.location()[axis] + layoutBoxOf(child, element).end()[axis]);
            }
        });
        setContentLength(axis, reach);
    }

    const ScrollView& view_;
};

} // namespace

ScrollBar::ScrollBar(ScrollView* view, int axis) : Styled(WidgetKind::ScrollBar), view_(*view), axis_(axis) {
    setFocusable(false);
    setVisible(false);
}

Rect ScrollBar::handle() const {
    const float seen = view_->viewport()[axis_];
    const float range = view_->range()[axis_];
    Rect handle{{}, size()};
    if (const float track = size()[axis_]; range > 0) {
        handle.size[axis_] = std::min(std::max(track * seen / (seen + range), shortestHandle), track);
        handle.location[axis_] = (track - handle.size[axis_]) * std::min(view_->offset()[axis_] / range, 1.f);
    }
    return handle;
}

void ScrollBar::onPointerDown(const PointerEvent& event) {
    const Rect box = handle();
    grip_ = box.contains(event.position) ? (event.position - box.location)[axis_] : box.size[axis_] / 2;
    onPointerDrag(event);
}

void ScrollBar::onPointerDrag(const PointerEvent& event) {
    if (const float travel = (size() - handle().size)[axis_]; travel > 0 && event.button == MouseButton::Left) {
        Vec2 offset = view_->offset();
        offset[axis_] = std::round((event.position[axis_] - grip_) / travel * view_->range()[axis_]);
        view_->scrollTo(offset);
    }
}

void ScrollBar::onDraw(RenderQueue& queue, const RenderState& state) {
    UIElement::onDraw(queue, state);
    const WidgetPainter paint = painter(queue, state);
    paint.panel();
    paint.skin(look().handle, handle());
}

ScrollView::ScrollView(std::optional<Layout> layout)
    : Styled(WidgetKind::Plain), content_(Node::add<ScrollContent>(this)),
      bars_{Node::add<ScrollBar>(this, 0), Node::add<ScrollBar>(this, 1)} {
    content_->setLayout(layout);
    setFocusable(false);
    setContentSize({240, 200});
    joinLayout();
}

void ScrollView::setOffset(Vec2 offset) {
    offset_ = {offset.x > 0 ? offset.x : 0, offset.y > 0 ? offset.y : 0};
    content_->setLocation(-offset_);
}

bool ScrollView::scrollTo(Vec2 offset) {
    const Vec2 before = offset_;
    setOffset(glm::min(offset, range_));
    const bool moved = offset_ != before;
    if (moved) {
        scrolled.emit(offset_);
    }
    return moved;
}

void ScrollView::reveal(const Node& descendant) {
    Affine toContent = Affine{}.translated(descendant.box().location);
    for (const Node* node = &descendant; node != content_.get(); node = node->parent().get()) {
        if (node == nullptr) {
            return;
        }
        toContent = node->localTransform() * toContent;
    }
    const Rect box = toContent.bounds(descendant.box().size);
    const Insets padding = content_->layout() != nullptr ? content_->layout()->padding : Insets{};
    const Vec2 end = box.end() + Vec2{padding.right, padding.bottom};
    scrollTo(glm::min(glm::max(offset_, end - viewport_), box.location - padding.start()));
}

bool ScrollView::onWheel(Vec2 notches) {
    // Most mice have one wheel, so it serves a view that only scrolls sideways.
    return scrollTo(offset_ - stride_ * (range_.y > 0 ? notches : Vec2{notches.x + notches.y, 0}));
}

bool ScrollView::onNavigate(Direction direction) { return scrollTo(offset_ + stride_ * toVector(direction)); }

void ScrollView::onFocusWithin(const UIElement& descendant) {
    setOffset(glm::min(offset_, range_));
    reveal(descendant);
}

void ScrollView::arrange(int axis) {
    ScrollBar& own = *bars_.at(static_cast<std::size_t>(axis));
    const ScrollBar& other = *bars_.at(static_cast<std::size_t>(1 - axis));
    const Layout* flow = content_->layout();
    const bool fitsWidth =
        axis == 0 && flow != nullptr && flow->flow != Flow::Row && flow->alignX == Alignment::Stretch;
    const float needed = fitsWidth ? 0 : content_->naturalSize()[axis];
    viewport_[axis] = std::max(size()[axis] - (other.isVisible() ? gutter : 0), 0.f);
    range_[axis] = std::max(needed - viewport_[axis], 0.f);
    content_->stretch(axis, std::max(needed, viewport_[axis]));
    // The offset itself waits until layout is over, because another pass may find a longer range.
    content_->setLocation(-glm::min(offset_, range_));

    if (own.isVisible() != (range_[axis] > 0)) {
        own.setVisible(range_[axis] > 0);
        layOutAgain();
    }
    if (axis == 1) {
        bars_[0]->setLocation({0, size().y - ScrollBar::thickness});
        bars_[0]->setSize({viewport_.x, ScrollBar::thickness});
        bars_[1]->setLocation({size().x - ScrollBar::thickness, 0});
        bars_[1]->setSize({ScrollBar::thickness, viewport_.y});
    }
}

void ScrollView::onDraw(RenderQueue& queue, const RenderState& state) {
    setOffset(glm::min(offset_, range_));
    UIElement::onDraw(queue, state);
    painter(queue, state).panel();
}

} // namespace hibana
