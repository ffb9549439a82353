#pragma once

#include <hibana/ui/ui_element.hpp>

namespace hibana {

/// An element that only holds others: it is unseen, and takes neither the pointer nor the focus.
class Group : public UIElement {
public:
    Group() {
        setFocusable(false);
        setTakesPointer(false);
    }

protected:
    Group(Flow flow, Layout layout) : Group() {
        layout.flow = flow;
        UIElement::setLayout(layout);
    }
};

class Row : public Group {
public:
    explicit Row(Layout layout = {.alignY = Alignment::Center}) : Group(Flow::Row, layout) {}
};

class Column : public Group {
public:
    explicit Column(Layout layout = {.alignX = Alignment::Stretch}) : Group(Flow::Column, layout) {}
};

class Grid : public Group {
public:
    explicit Grid(Layout layout = {}) : Group(Flow::Grid, layout) {}
};

/// A background, which keeps clicks from what lies beneath it. Its children are placed by hand, unless it has a layout.
class Panel : public Styled<Panel> {
public:
    explicit Panel(std::optional<Layout> layout = {});

    void onDraw(RenderQueue& queue, const RenderState& state) override;
};

/// Once the focus is on one of its descendants, Tab and the arrows keep it among them.
class FocusGroup : public Group {
public:
    explicit FocusGroup(Navigation navigation = Navigation::InOrder) : navigation_(navigation) {}

    void setNavigation(Navigation navigation) { navigation_ = navigation; }
    /// Has it take the focus when it appears, when the focused widget goes, and when an arrow is pressed while nothing
    /// has it. A menu for gamepads wants this.
    void setAutoFocus(bool asks) { autoFocus_ = asks; }
    /// Gives the focus to its first widget, when the frame ends.
    void focus() override;

    void onDraw(RenderQueue& queue, const RenderState& state) override;

private:
    void describe(WidgetInfo& info) const override { info.scope = navigation_; }

    Navigation navigation_;
    bool autoFocus_ = false;
};

} // namespace hibana
