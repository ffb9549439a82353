#include "widget_layout.hpp"

#include "widget_binding.hpp"
#include "widget_handlers.hpp"

#include <hibana/text/typesetter.hpp>
#include <hibana/ui/core/anchors.hpp>
#include <hibana/ui/core/widget_drawing.hpp>

namespace hibana {
namespace {

using widgets::Widget;

/// A handler may change what others are bound to. A longer chain goes on in the next frame.
constexpr int mostHandlerRounds = 4;

template <class... Kinds>
void giveWidgetTo(World& world) {
    const auto give = [&world](Entity entity) { world.add(entity, Widget{}); };
    (world.query<With<Kinds>, Without<Widget>>().each(give), ...);
}

bool listensToPointer(const Widget& widget) { return widget.onClick || widget.onHoverEnter || widget.onHoverExit; }

Vec2 contentSize(const WidgetKinds& kinds, const TextBlock* caption) {
    if (kinds.slider != nullptr || kinds.bar != nullptr) {
        return kinds.slider != nullptr ? widgetMetrics::slider : widgetMetrics::progressBar;
    }
    const CaptionFit& fit = kinds.button != nullptr ? widgetMetrics::button : widgetMetrics::marked;
    return caption != nullptr ? (kinds.label != nullptr ? CaptionFit{} : fit).around(caption->size()) : Vec2{};
}

Rect boxOf(const widgets::RectTransform& rect, const Anchors& anchors, Vec2 parentSize, const WidgetKinds& kinds,
           TextBlock* caption) {
    Vec2 size{rect.size.x > 0 ? rect.size.x : 0, rect.size.y > 0 ? rect.size.y : 0};
    if (caption != nullptr) {
        const bool wraps = kinds.label != nullptr && kinds.label->wordWrap;
        if (const Vec2 room{wraps ? anchors.place(parentSize, size).size.x : 0, 0}; room != caption->box()) {
            caption->setBox(room);
        }
    }
    if (size.x == 0 || size.y == 0) {
        const Vec2 content = contentSize(kinds, caption);
        size = {size.x > 0 ? size.x : content.x, size.y > 0 ? size.y : content.y};
    }
    return anchors.place(parentSize, size);
}

} // namespace

WidgetLayout::WidgetLayout(World& world) : world_(world), captions_(world.services().get<Typesetter>()) {}

void WidgetLayout::run(Vec2 screenSize) {
    shown_.clear();
    levels_.clear();
    followFields();
    for (int round = 0; round < mostHandlerRounds && reportValues(); ++round) {
        followFields();
    }
    completeWidgets();
    standings_.forget();
    world_.query<With<Widget>, Without<Parent>>().each([&](Entity root) { layOutTree(root, {screenSize}); });
    // An entity that is no widget has no size to hand down.
    world_.query<const Parent, With<Widget>>().each([this](Entity child, const Parent& parent) {
        if (world_.has<Widget>(parent.entity)) {
            return;
        }
        if (const Standing standing = standings_.of(world_, parent.entity); standing.shown) {
            layOutTree(child, {{}, standing.origin.value_or(widgets::Origin::TopLeft), standing.enabled});
        }
    });
}

void WidgetLayout::completeWidgets() {
    using namespace widgets;
    giveWidgetTo<RectTransform, widgets::Canvas, Panel, Button, Label, ProgressBar, Checkbox, Slider>(world_);
    world_.query<With<Widget>, Without<WidgetRecord>>().each([this](Entity entity) { recordOf(world_, entity); });
    world_.query<With<Widget>, Without<Arrangement>>().each(
        [this](Entity entity) { world_.add(entity, Arrangement{}); });
    world_.query<With<Widget>, Without<Parent, Layer>>().each([this](Entity root) { world_.add(root, Layer::ui()); });
    world_.query<With<WidgetRecord>, Without<Widget>>().each([this](Entity former) {
        world_.remove<WidgetRecord>(former);
        world_.remove<Arrangement>(former);
    });
}

void WidgetLayout::followFields() {
    standings_.forget();
    world_.query<const WidgetBinding>().each([this](Entity entity, const WidgetBinding& binding) {
        if (!binding.hasField(world_) || standings_.of(world_, entity).shown) {
            followBinding(world_, entity);
        }
    });
}

bool WidgetLayout::reportValues() {
    bool handled = false;
    const auto report = [&](Entity entity, WidgetRecord& record, float value) {
        if (record.value && *record.value != value && standings_.of(world_, entity).shown) {
            handled = reportValue(world_, entity, record, value) || handled;
        }
    };
    world_.query<WidgetRecord, const widgets::Slider>().each(
        [&](Entity entity, WidgetRecord& record, const widgets::Slider& slider) {
            report(entity, record, slider.value);
        });
    world_.query<WidgetRecord, const widgets::ProgressBar, Without<widgets::Slider>>().each(
        [&](Entity entity, WidgetRecord& record, const widgets::ProgressBar& bar) {
            report(entity, record, bar.currentValue);
        });
    return handled;
}

void WidgetLayout::layOutTree(Entity top, const Surroundings& surroundings) {
    layOut(top, surroundings);
    while (!levels_.empty()) {
        if (Level& level = levels_.back(); level.next != level.end) {
            layOut(*level.next++, level.surroundings);
        } else {
            levels_.pop_back();
        }
    }
}

void WidgetLayout::layOut(Entity entity, Surroundings around) {
    const auto* widget = world_.tryGet<const Widget>(entity);
    if (widget == nullptr) {
        return;
    }
    auto& arrangement = world_.get<Arrangement>(entity);
    const auto* visibility = world_.tryGet<const Visibility>(entity);
    arrangement.visible = widget->visible && (visibility == nullptr || visibility->visible);
    if (!arrangement.visible) {
        return;
    }
    const auto* style = world_.tryGet<const widgets::Style>(entity);
    auto& record = world_.get<WidgetRecord>(entity);
    ShownWidget& shown = shown_.emplace_back(world_, entity);
    shown.style = style != nullptr ? style : &defaultStyle_;
    shown.record = &record;
    shown.navigationOrder = widget->navigationOrder;
    if (const auto* canvas = world_.tryGet<const widgets::Canvas>(entity)) {
        around.origin = canvas->origin;
    }

    static constexpr widgets::RectTransform filling;
    const auto* ownRect = world_.tryGet<const widgets::RectTransform>(entity);
    const widgets::RectTransform& rect = ownRect != nullptr ? *ownRect : filling;
    Anchors anchors{rect.anchorMin, rect.anchorMax, rect.pivot, rect.offset, rect.margin};
    for (int axis = 0; axis < 2; ++axis) {
        if (anchors.stretches(axis) && (rect.size[axis] > 0 || around.size[axis] == 0)) {
            anchors.from[axis] = anchors.to[axis] =
                std::lerp(anchors.from[axis], anchors.to[axis], anchors.pivot[axis]);
        }
    }
    if (around.origin == widgets::Origin::BottomLeft) {
        anchors = anchors.upsideDown();
    }
    const Rect box = boxOf(rect, anchors, around.size, shown.kinds, updateCaption(shown));
    arrangement.location = box.location;
    arrangement.pivot = anchors.pivot * box.size;
    arrangement.depth = widget->siblingOrder;

    if (!record.value && (shown.kinds.slider != nullptr || shown.kinds.bar != nullptr)) {
        record.value = shown.kinds.slider != nullptr ? shown.kinds.slider->value : shown.kinds.bar->currentValue;
    }
    record.size = box.size;
    record.state.disabled = !around.enabled || !widget->interactable;
    record.state.checked = shown.kinds.checkbox != nullptr && shown.kinds.checkbox->checked;
    record.takesPointer = widget->takesPointer
                              ? *widget->takesPointer
                              : shown.kinds.panel || shown.kinds.isFocusable() || listensToPointer(*widget);
    if (const auto* children = world_.tryGet<Children>(entity)) {
        levels_.push_back({children->begin(), children->end(), {box.size, around.origin, !record.state.disabled}});
    }
}

TextBlock* WidgetLayout::updateCaption(const ShownWidget& widget) {
    const WidgetKinds& kinds = widget.kinds;
    CaptionPool::Loan& caption = widget.record->caption;
    std::string percentage;
    const std::string* text = &percentage;
    if (kinds.button != nullptr || kinds.checkbox != nullptr) {
        text = kinds.button != nullptr ? &kinds.button->label : &kinds.checkbox->label;
    } else if (kinds.label != nullptr) {
        text = &kinds.label->text;
    } else if (kinds.bar != nullptr && kinds.bar->showText) {
        const float fraction = ValueRange{kinds.bar->minValue, kinds.bar->maxValue}.fractionOf(kinds.bar->currentValue);
        percentage = concat(std::lround(fraction * 100), "%");
    } else {
        caption.reset();
        return nullptr;
    }
    if (!caption) {
        caption = captions_.borrow();
    }
    const widgets::Style& style = *widget.style;
    const Vec2 align{kinds.checkbox != nullptr ? 0 : style.textAlign.x, 0};
    try {
        if (caption->text() != *text) {
            caption->setText(*text);
        }
        if (const TextStyle& now = caption->style(); now.size != style.fontSize || now.color != style.textColor ||
                                                     now.font != style.font || now.align != align) {
            caption->setStyle({.size = style.fontSize, .color = style.textColor, .font = style.font, .align = align});
        }
    } catch (const Error& cause) {
        throw Error("cannot show the text of ", widget.entity, ": ", cause.what());
    }
    return caption.get();
}

} // namespace hibana
