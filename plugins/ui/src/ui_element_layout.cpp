#include "element_tree.hpp"
#include "flow_layout.hpp"

#include <glm/common.hpp>

#include <typeinfo>

// An element's size and place.

namespace hibana {
namespace {

Vec2 usable(Vec2 size) {
    const auto side = [](float length) { return std::isfinite(length) && length > 0 ? length : 0; };
    return {side(size.x), side(size.y)};
}

} // namespace

void UIElement::setSize(Vec2 size) {
    givenSize_ = usable(size);
    refit();
}

void UIElement::setContentSize(Vec2 size) {
    if (size = usable(size); std::exchange(contentSize_, size) != size) {
        refit();
    }
}

void UIElement::refit() {
    const Vec2 natural = naturalSize();
    const Vec2 wanted{stretchedSize_.x >= 0 ? stretchedSize_.x : natural.x,
                      stretchedSize_.y >= 0 ? stretchedSize_.y : natural.y};
    if (wanted == size()) {
        return;
    }
    Node::setSize(wanted);
    if (hasStyle_) {
        queueLook();
    }
    onResize();
}

void UIElement::setGrowth(float growth) {
    if (!std::isfinite(growth) || growth < 0) {
        throw Error("an element's growth must be zero or more, but it is ", growth);
    }
    growth_ = growth;
}

void UIElement::setAnchors(const std::optional<Anchors>& anchors) {
    if (anchors && anchors_) {
        *anchors_ = *anchors;
    } else if (anchors) {
        anchors_ = std::make_unique<Anchors>(*anchors);
        joinLayout();
    } else if (std::exchange(anchors_, nullptr)) {
        stretch(0, std::nullopt);
        stretch(1, std::nullopt);
    }
}

const Layout* UIElement::layout() const { return flow_ ? &flow_->layout() : nullptr; }

void UIElement::setLayout(const std::optional<Layout>& layout) {
    if (layout && flow_) {
        const bool regroups = layout->flow != flow_->layout().flow || layout->columns != flow_->layout().columns;
        flow_->configure(*layout);
        if (regroups) {
            layOutAgain();
        }
    } else if (layout) {
        auto flow = std::make_unique<FlowLayout>();
        flow->configure(*layout);
        flow_ = std::move(flow);
        joinLayout();
    } else if (flow_) {
        tree_.retire(std::move(flow_));
    }
}

void UIElement::joinLayout() {
    if (!std::exchange(joinsLayout_, true)) {
        tree_.layoutMembersChanged();
    }
}

void UIElement::layOutAgain() { tree_.layOutAgain(); }

void UIElement::setContentLength(int axis, float length) {
    Vec2 size = contentSize_;
    size[axis] = length;
    setContentSize(size);
}

void UIElement::measure(int axis) {
    if (flow_) {
        setContentLength(axis, flow_->measure(*this, axis));
    }
}

void UIElement::arrange(int axis) {
    if (flow_) {
        flow_->arrange(axis, size()[axis]);
    }
}

void UIElement::followAnchors(int axis, Vec2 screenSize) {
    const Node* above = anchors_ ? parent().get() : nullptr;
    if (above == nullptr) {
        return;
    }
    const bool onlyGroups = typeid(*above) == typeid(Container) || typeid(*above) == typeid(Node);
    const Rect box = anchors_->place(onlyGroups && above->size() == Vec2{} ? screenSize : above->size(), naturalSize());
    stretch(axis, anchors_->stretches(axis) ? std::optional(box.size[axis]) : std::nullopt);
    Vec2 place = location();
    place[axis] = box.location[axis] + pivot()[axis] * size()[axis];
    setLocation(place);
}

} // namespace hibana
