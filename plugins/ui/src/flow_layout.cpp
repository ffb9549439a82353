#include "flow_layout.hpp"

#include <algorithm>

namespace hibana {
namespace {

/// The share of the spare room that goes before the content.
float shareBefore(Alignment alignment) {
    if (alignment == Alignment::Start) {
        return 0;
    }
    return alignment == Alignment::End ? 1 : 0.5f;
}

/// Edges on whole pixels are sharp. This is cheaper than the library's rounding, which is a call.
float onPixel(float position) {
    constexpr float rounder = 0x1.8p23f; // A float of this size has no bits left for the fraction.
    return (position + rounder) - rounder;
}

} // namespace

Rect layoutBoxOf(const Node& node, const UIElement* element) {
    if (element != nullptr) {
        return {-node.pivot() * node.size(), element->naturalSize()};
    }
    const Rect box = node.box();
    const Affine shape = Transform{{}, node.angle(), node.scale()}.affine();
    const Rect bounds = shape.translated(box.location - node.pivot() * node.size()).bounds(box.size);
    return isFinite(bounds.end()) ? bounds : Rect{};
}

void FlowLayout::configure(const Layout& layout) {
    if (layout.columns < 1 || !isFinite(layout.gap + layout.padding.total())) {
        throw Error("a layout needs at least one column, and a finite gap and padding");
    }
    layout_ = layout;
}

void FlowLayout::release(std::size_t first, const Node* owner) {
    for (const Child& child : std::span(children_).subspan(first)) {
        if (child.node && child.element != nullptr && child.element->parent().get() != owner) {
            child.element->stretch(0, std::nullopt);
            child.element->stretch(1, std::nullopt);
        }
    }
    children_.resize(first);
}

void FlowLayout::gather(const Node& owner) {
    std::size_t count = 0;
    items_.clear();
    owner.forEachChild([this, &owner, &count](Node& node) {
        if (count == children_.size() || children_[count].node.lifetime() != node.lifetime()) {
            release(count, &owner);
            children_.push_back({NodeRef<Node>(node), dynamic_cast<UIElement*>(&node)});
        }
        UIElement* element = children_[count++].element;
        if (node.isVisible() && (element == nullptr || element->anchors() == nullptr)) {
            items_.push_back({&node, element});
        }
    });
    release(count, &owner);
}

std::size_t FlowLayout::columnCount() const {
    const std::size_t all = std::max<std::size_t>(items_.size(), 1);
    if (layout_.flow == Flow::Grid) {
        return std::min(static_cast<std::size_t>(layout_.columns), all);
    }
    return layout_.flow == Flow::Row ? all : 1;
}

void FlowLayout::forEachCell(int axis, const auto& visit) {
    std::size_t column = 0;
    std::size_t row = 0;
    for (Item& item : items_) {
        visit(item, tracks_[axis == 0 ? column : row]);
        if (++column == columns_) {
            column = 0;
            ++row;
        }
    }
}

float FlowLayout::measure(const Node& owner, int axis) {
    if (axis == 0) {
        gather(owner);
        columns_ = columnCount();
    }
    tracks_.assign(axis == 0 ? columns_ : std::max<std::size_t>((items_.size() + columns_ - 1) / columns_, 1), {});
    const bool growthCounts = (axis == 1) == (layout_.flow == Flow::Column);
    forEachCell(axis, [&](Item& item, Track& track) {
        const Rect box = layoutBoxOf(*item.node, item.element);
        const float growth = growthCounts && item.element != nullptr ? item.element->growth() : 0;
        item.lead = box.location[axis];
        item.length = box.size[axis];
        item.grows = growth > 0;
        track.length = std::max(track.length, item.length);
        track.growth = std::max(track.growth, growth);
    });
    needed_ = layout_.padding.total()[axis] - layout_.gap[axis];
    for (const Track& track : tracks_) {
        needed_ += track.length + layout_.gap[axis];
    }
    return needed_;
}

void FlowLayout::distribute(int axis, float spare) {
    const Alignment alignment = axis == 0 ? layout_.alignX : layout_.alignY;
    float growth = 0;
    for (const Track& track : tracks_) {
        growth += track.growth;
    }
    // One track alone is as large as there is room, for its children to align in.
    const bool even = growth == 0 && (tracks_.size() == 1 || (alignment == Alignment::Stretch && spare > 0));
    float start = layout_.padding.start()[axis];
    if (growth == 0 && !even) {
        start += std::max(spare, 0.f) * shareBefore(alignment);
    }
    for (Track& track : tracks_) {
        const float evenShare = even ? 1 / static_cast<float>(tracks_.size()) : 0;
        track.start = start;
        track.length = std::max(track.length + spare * (growth > 0 ? track.growth / growth : evenShare), 0.f);
        start += track.length + layout_.gap[axis];
    }
}

void FlowLayout::arrange(int axis, float length) {
    distribute(axis, length - needed_);
    const Alignment alignment = axis == 0 ? layout_.alignX : layout_.alignY;
    const float share = shareBefore(alignment);
    forEachCell(axis, [&](const Item& item, const Track& track) {
        Node& node = *item.node;
        const bool fills = item.element != nullptr && (item.grows || alignment == Alignment::Stretch);
        const float start = onPixel(track.start + (fills ? 0 : std::max(track.length - item.length, 0.f) * share));
        float lead = item.lead;
        if (item.element != nullptr) {
            item.element->stretch(axis,
                                  fills ? std::optional(onPixel(track.start + track.length) - start) : std::nullopt);
            lead = -node.pivot()[axis] * node.size()[axis];
        }
        if (Vec2 location = node.location(); std::exchange(location[axis], start - lead) != start - lead) {
            node.setLocation(location);
        }
    });
}

} // namespace hibana
