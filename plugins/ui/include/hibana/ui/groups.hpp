#pragma once

#include <hibana/ui/ui_element.hpp>

namespace hibana {

/// An element that only holds others: it is unseen, and takes neither the pointer nor the focus.
class Group : public UIElement {
public:
    /// It has no layout.
    Group() {
        setFocusable(false);
        setTakesPointer(false);
    }

protected:
    /// For its subclasses.
    Group(Flow flow, Layout layout) : Group() {
        layout.flow = flow;
        UIElement::setLayout(layout);
    }
};

/// Places its children from left to right.
class Row : public Group {
public:
    /// By default they are centred on its height.
    explicit Row(Layout layout = {.alignY = Alignment::Center}) : Group(Flow::Row, layout) {}
};

/// Places its children from top to bottom.
class Column : public Group {
public:
    /// By default they are stretched to its width.
    explicit Column(Layout layout = {.alignX = Alignment::Stretch}) : Group(Flow::Column, layout) {}
};

/// Places its children row by row, in columns that are each as wide as their widest child.
class Grid : public Group {
public:
    /// The layout gives the number of columns.
    explicit Grid(Layout layout = {}) : Group(Flow::Grid, layout) {}
};

/// A background, which keeps clicks from what lies beneath it. Its children are placed by hand, unless it has a layout.
class Panel : public Styled<Panel> {
public:
    /// With a layout, it places its children.
    explicit Panel(std::optional<Layout> layout = {});

    void onDraw(RenderQueue& queue, const RenderState& state) override;
};

/// Once the focus is on one of its descendants, Tab and the arrows keep it among them.
class FocusGroup : public Group {
public:
    /// `navigation` is how the arrows move the focus inside it.
    explicit FocusGroup(Navigation navigation = Navigation::InOrder) : navigation_(navigation) {}

    /// From the next press of an arrow on.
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
