#pragma once

#include <hibana/ui/core/pointer_router.hpp>

namespace hibana {

/// What all kinds of widget in one scene share. They submit their regions as they draw, and the next frame's input is
/// routed over those, so what can be clicked is what was seen.
class UICore : Pinned {
public:
    /// For the container.
    UICore(const DrawingCounter& drawings, const Time& time, const Mouse& mouse, const Keyboard& keyboard)
        : regions_(drawings), focus_(regions_), pointer_(regions_, focus_, mouse, keyboard, time) {}

    /// Its three parts.
    [[nodiscard]] RegionList& regions() { return regions_; }
    [[nodiscard]] FocusKeeper& focus() { return focus_; }
    [[nodiscard]] PointerRouter& pointer() { return pointer_; }

private:
    RegionList regions_;
    FocusKeeper focus_;
    PointerRouter pointer_;
};

} // namespace hibana
