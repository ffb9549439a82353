#pragma once

#include "widget_record.hpp"

namespace hibana {

/// A widget that was laid out in this frame. Its pointers are good until the frame ends.
struct ShownWidget {
    ShownWidget(const World& world, Entity widget) : entity(widget), kinds(world, widget) {}

    Entity entity;
    WidgetKinds kinds;
    const widgets::Style* style = nullptr;
    WidgetRecord* record = nullptr;
    int navigationOrder = 0;
};

/// Brings one world's shown widgets up to date: their bindings, texts and boxes.
class WidgetLayout {
public:
    explicit WidgetLayout(World& world);

    void run(Vec2 screenSize);
    /// Gives entities that were put together by hand what they lack. `run` does so too.
    void completeWidgets();
    /// Parents first.
    [[nodiscard]] std::span<const ShownWidget> shown() const { return shown_; }

private:
    /// What a widget hands down to its children.
    struct Surroundings {
        Vec2 size{};
        widgets::Origin origin = widgets::Origin::TopLeft;
        bool enabled = true;
    };

    struct Level {
        Children::Iterator next;
        Children::Iterator end;
        Surroundings surroundings;
    };

    void followFields();
    /// Returns whether a handler ran.
    bool reportValues();
    void layOutTree(Entity top, const Surroundings& surroundings);
    /// Also queues its children. Does nothing for an entity that is no widget.
    void layOut(Entity entity, Surroundings around);
    /// Null if it has no text.
    TextBlock* updateCaption(const ShownWidget& widget);

    World& world_;
    StandingCache standings_;
    CaptionPool captions_;
    widgets::Style defaultStyle_;
    std::vector<Level> levels_;
    std::vector<ShownWidget> shown_;
};

} // namespace hibana
