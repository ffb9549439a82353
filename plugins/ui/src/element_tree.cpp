#include "element_tree.hpp"

#include <hibana/core/scoped_value.hpp>
#include <hibana/scene/scene.hpp>
#include <hibana/ui/ui_manager.hpp>

#include <ranges>

namespace hibana {
namespace {

std::uint32_t slotOf(std::uint64_t key) { return static_cast<std::uint32_t>(key); }

} // namespace

ElementTree::ElementTree(UICore& core, UIManager& manager)
    : core_(core), manager_(manager), rootTheme_(manager.theme_) {}

std::uint64_t ElementTree::add(UIElement& element) {
    root_ = &element.scene().root();
    if (freeSlots_.empty()) {
        freeSlots_.push_back(static_cast<std::uint32_t>(slots_.size()));
        slots_.emplace_back();
    }
    const std::uint32_t slot = freeSlots_.back();
    freeSlots_.pop_back();
    slots_[slot].element = &element;
    return std::uint64_t{slots_[slot].generation} << 32U | slot;
}

void ElementTree::remove(const UIElement& element) {
    Slot& slot = slots_[slotOf(element.key_)];
    slot = {nullptr, slot.generation + 1};
    freeSlots_.push_back(slotOf(element.key_));
    membersStale_ = membersStale_ || element.joinsLayout_;
}

UIElement* ElementTree::find(std::uint64_t key) const {
    const Slot& slot = slots_[slotOf(key)];
    return slot.generation == key >> 32U && slot.element->lifetime().alive() ? slot.element : nullptr;
}

UIElement* ElementTree::ownerOf(const Node& node) {
    for (Node* above = node.parent().get(); above != nullptr; above = above->parent().get()) {
        if (auto* element = dynamic_cast<UIElement*>(above)) {
            return element;
        }
    }
    return nullptr;
}

void ElementTree::passDown(UIElement& element) {
    element.inherit(ownerOf(element));
    inheritanceStale_ = inheritanceStale_ || element.mayOwnElements_;
}

void ElementTree::retire(std::unique_ptr<FlowLayout> flow) {
    if (inPass_) {
        retired_.push_back(std::move(flow));
        layOutAgain();
    }
}

void ElementTree::forEachElement(const auto& visit) {
    // The scene's other nodes may be far more, so this climbs from each element instead of walking the tree.
    std::vector<bool> visited(slots_.size());
    std::vector<std::pair<UIElement*, UIElement*>> chain;
    for (const Slot& slot : slots_) {
        UIElement* element = slot.element != nullptr ? find(slot.element->key_) : nullptr;
        for (; element != nullptr && !visited[slotOf(element->key_)]; element = chain.back().second) {
            visited[slotOf(element->key_)] = true;
            chain.emplace_back(element, ownerOf(*element));
        }
        for (; !chain.empty(); chain.pop_back()) {
            visit(*chain.back().first, chain.back().second);
        }
    }
}

void ElementTree::followTree() {
    const std::uint64_t reparents = root_ != nullptr ? root_->reparentCount() : 0;
    const bool moved = std::exchange(reparentCount_, reparents) != reparents;
    membersStale_ = membersStale_ || moved;
    if (std::exchange(inheritanceStale_, false) || moved || rootTheme_ != manager_.theme_) {
        rootTheme_ = manager_.theme_;
        forEachElement([](UIElement& element, UIElement* owner) { element.inherit(owner); });
    }
}

WidgetInfo ElementTree::describe(std::uint64_t key) {
    const UIElement* element = find(key);
    if (element == nullptr) {
        return {};
    }
    followTree();
    WidgetInfo info{element->isVisibleInTree(), !element->state_.disabled, element->focusable_};
    element->describe(info);
    return info;
}

WidgetId ElementTree::parentOf(std::uint64_t key) {
    const UIElement* element = find(key);
    const UIElement* owner = element != nullptr ? ownerOf(*element) : nullptr;
    return owner != nullptr ? owner->widgetId() : WidgetId{};
}

bool ElementTree::holds(std::uint64_t key, Vec2 point, Vec2 /*size*/) {
    const UIElement* element = find(key);
    return element != nullptr && element->takesPointer_ && element->hitTest(point);
}

bool ElementTree::receive(std::uint64_t key, const WidgetEvent& event) {
    newlyFocused_ = event.kind == WidgetEvent::Kind::Focus ? key : newlyFocused_;
    UIElement* element = find(key);
    return element != nullptr && element->receive(event);
}

void ElementTree::onRender(RenderQueue& queue) {
    followTree();
    refreshLooks();
    constexpr int mostPasses = 4;
    int passes = 0;
    do {
        again_ = false;
        layOut(queue.screenSize());
    } while (again_ && ++passes < mostPasses);
    revealFocus();
    refreshLooks();
}

void ElementTree::refreshLooks() {
    // A style may change elements. Those wait for the next call, so this always ends.
    dueLooks_.clear();
    dueLooks_.swap(staleLooks_);
    for (const std::uint64_t key : dueLooks_) {
        if (UIElement* element = find(key)) {
            element->refreshLook();
        }
    }
}

void ElementTree::gatherShownMembers() {
    if (std::exchange(membersStale_, false)) {
        members_.clear();
        forEachElement([this](const UIElement& element, const UIElement* owner) {
            if (element.joinsLayout_) {
                const bool underMember = owner != nullptr && owner->joinsLayout_ && element.parent().get() == owner;
                members_.emplace_back(element.key_, underMember ? std::optional(owner->key_) : std::nullopt);
            }
        });
    }
    shownMembers_.clear();
    for (const auto& [key, parent] : members_) {
        if (UIElement* element = find(key)) {
            const bool shown =
                parent ? slots_[slotOf(*parent)].shown && element->isVisible() : element->isVisibleInTree();
            slots_[slotOf(key)].shown = shown;
            if (shown) {
                shownMembers_.push_back(element);
            }
        }
    }
}

void ElementTree::layOut(Vec2 screenSize) {
    followTree();
    gatherShownMembers();
    for (int axis = 0; axis < 2; ++axis) {
        const ScopedValue passing(inPass_, true);
        for (UIElement* element : std::views::reverse(shownMembers_)) {
            element->measure(axis);
        }
        for (UIElement* element : shownMembers_) {
            element->followAnchors(axis, screenSize);
            element->arrange(axis);
        }
    }
    retired_.clear();
}

void ElementTree::revealFocus() {
    const std::optional<std::uint64_t> key = std::exchange(newlyFocused_, std::nullopt);
    if (const UIElement* focused = key ? find(*key) : nullptr) {
        for (UIElement* above = ownerOf(*focused); above != nullptr; above = ownerOf(*above)) {
            above->onFocusWithin(*focused);
        }
    }
}

} // namespace hibana
