#pragma once

#include <hibana/ui/core/region_list.hpp>

namespace hibana {

/// The way that Tab moves the focus.
enum class FocusStep : std::uint8_t { On, Back };

/// One scene's focus, and the stack of modals that confines it.
class FocusKeeper : Pinned {
public:
    /// For `UICore`.
    explicit FocusKeeper(const RegionList& regions) : regions_(regions) {}

    /// Empty if nothing has the focus.
    [[nodiscard]] WidgetId focused() const { return focused_; }
    /// The default id clears the focus. Does nothing for a widget that is outside the top modal.
    void set(WidgetId widget);
    /// Gives it to the first widget within `scope`, once that has been drawn.
    void seekWithin(WidgetId scope) { wish_ = {scope}; }
    /// A scope that asks for the focus calls this whenever it draws. It gets it when it appears, when the focused
    /// widget goes, and when an arrow is pressed while nothing has it.
    void askFor(WidgetId scope);

    /// The default id if there is none. A modal that is hidden or destroyed closes.
    [[nodiscard]] WidgetId topModal() const { return modals_.empty() ? WidgetId{} : modals_.back().widget; }
    [[nodiscard]] std::size_t modalCount() const { return modals_.size(); }
    /// Counted from the bottom.
    [[nodiscard]] WidgetId modalAt(std::size_t index) const { return modals_.at(index).widget; }
    [[nodiscard]] bool isModal(WidgetId widget) const;
    /// It rises with each push, and starts again once all are closed. As a `zIndex`, it puts a modal over the others.
    [[nodiscard]] int pushCount() const { return pushCount_; }
    void pushModal(WidgetId widget);
    /// Does nothing if it is not open.
    void closeModal(WidgetId widget);

    // The calls below are for `UIManager`. Those that return a bool tell whether the UI used the input.

    /// Closes the modals that are gone, and takes the focus from a widget that can no longer have it.
    void dropGone();
    bool step(FocusStep step);
    /// `navigation` holds where no scope says otherwise.
    bool navigate(Direction direction, Navigation navigation);
    bool submit();
    bool cancel();
    /// Drops a focus that the player started with Tab, or that is on a text field.
    void leave();
    void endFrame();

private:
    /// The focus is to go to a widget within `scope`: the nearest to `place`, or else the first.
    struct Wish {
        WidgetId scope;
        std::optional<Vec2> place{};
    };

    struct OpenModal {
        WidgetId widget;
        WidgetId returnTo;
        /// For when that is gone.
        Wish returnNear;
    };

    /// The nearest scope or modal around the widget.
    [[nodiscard]] WidgetId scopeOf(WidgetId widget) const;
    /// Where the focus starts when nothing has it; the default id if nothing asks for it.
    [[nodiscard]] WidgetId home() const;
    [[nodiscard]] bool isReachable(WidgetId widget) const;
    /// Takes it off the stack, and gives the focus back if it was on top.
    void unstack(WidgetId modal);
    bool moveTo(WidgetId widget);
    void grantWish();

    const RegionList& regions_;
    WidgetId focused_;
    std::vector<OpenModal> modals_;
    int pushCount_ = 0;
    bool startedByPlayer_ = false;
    std::optional<Wish> wish_;
    /// Where the focus was when the last frame ended, for when its widget goes.
    Wish last_;
    /// In this frame, and in the one before.
    std::vector<WidgetId> asking_;
    std::vector<WidgetId> asked_;
};

} // namespace hibana
