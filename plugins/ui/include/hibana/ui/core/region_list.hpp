#pragma once

#include <hibana/core/function_ref.hpp>
#include <hibana/render/render_queue.hpp>
#include <hibana/ui/core/drawing_counter.hpp>
#include <hibana/ui/core/widget_front.hpp>

#include <vector>

namespace hibana {

/// A widget as it was drawn.
struct WidgetRegion {
    WidgetId widget{};
    /// From the widget's box to the screen.
    Affine transform{};
    Vec2 size{};
    int navigationOrder = 0;
    /// An index into the list's depths, and the part of the draw key that those leave out.
    std::uint32_t depth = 0;
    std::uint64_t order = 0;

    /// The upright rectangle around it, on the screen.
    [[nodiscard]] Rect bounds() const { return transform.bounds(size); }
};

/// Where a scene's widgets were when it was last drawn.
class RegionList : Pinned {
public:
    /// For `UICore`.
    explicit RegionList(const DrawingCounter& drawings) : drawings_(drawings) {}

    /// Call it while the widget's group and scope are the queue's. `transform` reaches the group's layer.
    void submit(const RenderQueue& queue, WidgetId widget, const Affine& transform, Vec2 size, int navigationOrder = 0);
    /// Forgets the regions of earlier drawings.
    void dropOld();

    /// In the order submitted.
    [[nodiscard]] std::span<const WidgetRegion> all() const { return regions_; }
    /// Null if it was not drawn.
    [[nodiscard]] const WidgetRegion* find(WidgetId widget) const;
    /// The top widget at a point of the screen, among those within `scope`; the default id if there is none.
    [[nodiscard]] WidgetId hitTest(Vec2 screenPoint, WidgetId scope = {}) const;
    [[nodiscard]] DrawKey keyOf(const WidgetRegion& region) const;
    /// Whether its clips leave any of it.
    [[nodiscard]] bool isInSight(const WidgetRegion& region) const;

private:
    /// What consecutive regions have in common.
    struct Depth {
        DrawKey key;
        DrawScope scope;
        std::uint32_t clip;
    };

    [[nodiscard]] const ClipArea& clipOf(const WidgetRegion& region) const {
        return clips_[depths_[region.depth].clip];
    }
    void addDepth(const RenderQueue& queue);

    const DrawingCounter& drawings_;
    std::vector<WidgetRegion> regions_;
    std::vector<Depth> depths_;
    std::vector<ClipArea> clips_;
    std::uint64_t drawing_ = 0;
};

} // namespace hibana
