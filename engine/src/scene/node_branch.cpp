#include "scene/node_branch.hpp"

#include <algorithm>

namespace hibana {

void NodeBranch::insert(std::unique_ptr<Node> child) {
    if (2 * holes_ > slots_.size()) {
        compact();
    }
    shuffled_ = shuffled_ || child->serial_ < lastSerial_;
    lastSerial_ = std::max(lastSerial_, child->serial_);
    child->slot_ = static_cast<std::uint32_t>(slots_.size());
    slots_.push_back(std::move(child));
    drawOrderStale_ = true;
}

std::unique_ptr<Node> NodeBranch::remove(Node& child) {
    ++holes_;
    drawOrderStale_ = true;
    return std::move(slots_[std::exchange(child.slot_, Node::noSlot)]);
}

void NodeBranch::compact() {
    std::erase(slots_, nullptr);
    if (shuffled_) {
        std::ranges::sort(slots_, {}, [](const std::unique_ptr<Node>& child) { return child->serial_; });
    }
    for (std::uint32_t slot = 0; slot < slots_.size(); ++slot) {
        slots_[slot]->slot_ = slot;
    }
    holes_ = 0;
    shuffled_ = false;
}

const std::vector<Node*>& NodeBranch::drawOrder(RadixSorter<Node*>* sorter) {
    if (std::exchange(drawOrderStale_, false)) {
        drawOrder_.clear();
        forEach([this](Node& child) { drawOrder_.push_back(&child); });
        if (sorter != nullptr) {
            sorter->sort(drawOrder_,
                         [](const Node* child) { return static_cast<std::uint32_t>(child->zIndex_) ^ 0x80000000U; });
        }
    }
    return drawOrder_;
}

} // namespace hibana
