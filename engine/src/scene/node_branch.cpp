#include "scene/node_branch.hpp"

#include <algorithm>
#include <iterator>

namespace hibana {

void NodeBranch::insert(std::unique_ptr<Node> child) {
    if (2 * holes_ > slots_.size()) {
        compact();
    }
    forget(*child->parent_);
    shuffled_ = shuffled_ || child->serial_ < lastSerial_;
    lastSerial_ = std::max(lastSerial_, child->serial_);
    child->slot_ = static_cast<std::uint32_t>(slots_.size());
    noteUpdates(*child);
    slots_.push_back(std::move(child));
    footprints_.resize(footprints_.empty() ? 0 : slots_.size());
    drawOrderStale_ = true;
}

std::unique_ptr<Node> NodeBranch::remove(Node& child) {
    forgetChild(child);
    ++holes_;
    if (child.slot_ < updates_.size()) {
        updates_[child.slot_] = {};
    }
    drawOrderStale_ = true;
    return std::move(slots_[std::exchange(child.slot_, Node::noSlot)]);
}

std::vector<std::unique_ptr<Node>> NodeBranch::removeAll() {
    forEach([this](Node& child) { forgetChild(child); });
    drawOrderStale_ = true;
    updates_.clear();
    return std::exchange(slots_, {});
}

void NodeBranch::compact() {
    std::erase(slots_, nullptr);
    if (shuffled_) {
        const auto serialOf = [](const std::unique_ptr<Node>& child) { return child->serial_; };
        const auto newcomers = std::ranges::is_sorted_until(slots_, {}, serialOf);
        std::ranges::sort(newcomers, slots_.end(), {}, serialOf);
        std::vector<std::unique_ptr<Node>> merged(slots_.size());
        const std::move_iterator middle(newcomers);
        std::merge(std::move_iterator(slots_.begin()), middle, middle, std::move_iterator(slots_.end()), merged.begin(),
                   [&](const auto& a, const auto& b) { return serialOf(a) < serialOf(b); });
        slots_ = std::move(merged);
    }
    updates_.clear();
    const std::vector<Footprint> before = std::exchange(footprints_, {});
    footprints_.reserve(before.capacity());
    for (std::uint32_t slot = 0; slot < slots_.size(); ++slot) {
        const std::uint32_t former = std::exchange(slots_[slot]->slot_, slot);
        noteUpdates(*slots_[slot]);
        if (!before.empty()) {
            footprints_.push_back(before[former]);
        }
    }
    holes_ = 0;
    shuffled_ = false;
    drawOrderStale_ = true;
}

void NodeBranch::noteUpdates(const Node& child) {
    if (child.hooks_.updates.bits != 0 || child.updatesBelow_.bits != 0) {
        updates_.resize(std::max<std::size_t>(updates_.size(), child.slot_ + 1));
        updates_[child.slot_] = {child.hooks_.updates, child.updatesBelow_};
    }
}

void NodeBranch::listUpdating(detail::UpdatePhase phase, std::vector<Node*>& nodes) {
    // The way back up is through the parents, so this needs neither recursion nor a stack.
    Node* owner = nullptr;
    NodeBranch* branch = this;
    for (std::size_t slot = 0;;) {
        if (branch->shuffled_) {
            branch->compact();
        }
        Node* below = nullptr;
        for (; slot < branch->updates_.size() && below == nullptr; ++slot) {
            const Updates updates = branch->updates_[slot];
            if (updates.own.has(phase)) {
                nodes.push_back(branch->slots_[slot].get());
            }
            below = updates.below.has(phase) ? branch->slots_[slot].get() : nullptr;
        }
        if (below != nullptr) {
            slot = 0;
            owner = below;
        } else if (branch != this) {
            slot = owner->slot_ + 1;
            owner = owner->parent_;
        } else {
            return;
        }
        branch = owner->branch_.get();
    }
}

std::span<const NodeBranch::Entry> NodeBranch::drawOrder(RadixSorter<Entry>* sorter) {
    if (drawOrderStale_) {
        if (shuffled_) {
            compact();
        }
        drawOrder_.clear();
        for (std::uint32_t slot = 0; slot < slots_.size(); ++slot) {
            if (slots_[slot]) {
                drawOrder_.push_back({slots_[slot].get(), slot});
            }
        }
        if (sorter != nullptr) {
            sorter->sort(drawOrder_, [](const Entry& child) {
                return static_cast<std::uint32_t>(child.node->zIndex_) ^ 0x80000000U;
            });
        }
        drawOrderStale_ = false;
    }
    return drawOrder_;
}

NodeBranch::Footprint NodeBranch::measure(const Node& node) {
    Footprint footprint{.layer = node.layer_, .known = true, .blank = true};
    if (!node.visible_) {
        return footprint;
    }
    const NodeBranch* children = node.branch_.get();
    if (!node.hooks_.knowsArea ||
        (children != nullptr && children->knownCount_ + children->holes_ < children->slots_.size())) {
        return {};
    }
    const auto add = [&footprint](const Rect& area) {
        footprint.area = std::exchange(footprint.blank, false) ? area : footprint.area.united(area);
    };
    for (const Footprint& child : children != nullptr ? children->footprints_ : std::span<const Footprint>()) {
        if (child.known && !child.blank) {
            add(child.area);
        }
    }
    if (node.hooks_.draws) {
        const std::optional<Rect> own = node.drawnArea();
        if (!own || !isFinite(own->end())) {
            return {};
        }
        add(Rect::around(std::array{own->location, own->end()}));
    }
    footprint.area = node.localTransform().translated(footprint.area.location).bounds(footprint.area.size);
    footprint.known = isFinite(footprint.area.end());
    return footprint;
}

void NodeBranch::survey(Node& node) {
    if (node.surveyed_ || node.stage_ != Node::Stage::Running) {
        return;
    }
    if (const Footprint footprint = measure(node); footprint.known) {
        NodeBranch& siblings = *node.parent_->branch_;
        siblings.footprints_.resize(siblings.slots_.size());
        siblings.footprints_[node.slot_] = footprint;
        ++siblings.knownCount_;
        node.surveyed_ = true;
    }
}

void NodeBranch::forget(Node& node) {
    for (Node* changed = &node; changed->surveyed_; changed = changed->parent_) {
        changed->parent_->branch_->forgetChild(*changed);
    }
}

void NodeBranch::forgetChild(Node& child) {
    if (std::exchange(child.surveyed_, false)) {
        footprints_[child.slot_].known = false;
        --knownCount_;
    }
}

} // namespace hibana
