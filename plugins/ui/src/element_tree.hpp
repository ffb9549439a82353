#pragma once

#include "flow_layout.hpp"

#include <hibana/scene/hooks.hpp>
#include <hibana/ui/core/ui_core.hpp>
#include <hibana/ui/ui_element.hpp>

namespace hibana {

class UIManager;

/// One scene's elements. It is the core's front for them, passes themes and disabling down to descendants, and styles
/// and lays them out before each drawing.
class ElementTree final : public WidgetFront, public Renderable, Pinned {
public:
    ElementTree(UICore& core, UIManager& manager);

    [[nodiscard]] UICore& core() const { return core_; }
    [[nodiscard]] const std::shared_ptr<const Theme>& rootTheme() const { return rootTheme_; }

    /// Returns its key.
    [[nodiscard]] std::uint64_t add(UIElement& element);
    void remove(const UIElement& element);
    /// Null once it is destroyed.
    [[nodiscard]] UIElement* find(std::uint64_t key) const;
    /// The nearest ancestor that is an element.
    [[nodiscard]] static UIElement* ownerOf(const Node& node);

    /// An element's theme or `interactable` flag changed.
    void passDown(UIElement& element);
    void layoutMembersChanged() { membersStale_ = true; }
    void queueLook(std::uint64_t key) { staleLooks_.push_back(key); }
    void layOutAgain() { again_ = true; }
    /// Ends a layout: at once, or after the current pass, which may be inside it.
    void retire(std::unique_ptr<FlowLayout> flow);

    [[nodiscard]] WidgetInfo describe(std::uint64_t key) override;
    [[nodiscard]] WidgetId parentOf(std::uint64_t key) override;
    [[nodiscard]] bool holds(std::uint64_t key, Vec2 point, Vec2 size) override;
    bool receive(std::uint64_t key, const WidgetEvent& event) override;
    void onRender(RenderQueue& queue) override;

private:
    struct Slot {
        UIElement* element = nullptr;
        std::uint32_t generation = 0;
        /// As of the current layout pass, if it takes part.
        bool shown = false;
    };

    /// Calls `visit` with each element and its owner, parents first.
    void forEachElement(const auto& visit);
    void followTree();
    void refreshLooks();
    void gatherShownMembers();
    void layOut(Vec2 screenSize);
    void revealFocus();

    UICore& core_;
    const UIManager& manager_;
    std::shared_ptr<const Theme> rootTheme_;
    std::vector<Slot> slots_;
    std::vector<std::uint32_t> freeSlots_;
    std::vector<std::uint64_t> staleLooks_;
    std::vector<std::uint64_t> dueLooks_;
    /// The keys of those that have a layout or anchors, parents first, each with the key of its parent if that is one.
    std::vector<std::pair<std::uint64_t, std::optional<std::uint64_t>>> members_;
    std::vector<UIElement*> shownMembers_;
    std::vector<std::unique_ptr<FlowLayout>> retired_;
    std::optional<std::uint64_t> newlyFocused_;
    /// The scene's root, once there has been an element.
    const Node* root_ = nullptr;
    std::uint64_t reparentCount_ = 0;
    bool inheritanceStale_ = false;
    bool membersStale_ = false;
    bool inPass_ = false;
    bool again_ = false;
};

} // namespace hibana
