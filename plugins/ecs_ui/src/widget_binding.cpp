#include "widget_binding.hpp"

#include "widget_record.hpp"

#include <spdlog/fmt/fmt.h>

namespace hibana {
namespace {

/// Empty for a text.
std::optional<float> numberOf(const FieldValue& value) {
    return std::visit(
        []<class T>(T each) -> std::optional<float> {
            if constexpr (std::is_arithmetic_v<T>) {
                return static_cast<float>(each);
            }
            return std::nullopt;
        },
        value);
}

/// It writes only what differs, so that a `Changed` filter sees only real changes.
template <class Kind, class T>
void keepEqual(World& world, Entity widget, const Kind* kind, T Kind::* member, const T& value) {
    if (kind != nullptr && kind->*member != value) {
        world.get<Kind>(widget).*member = value;
    }
}

} // namespace

WidgetBinding::WidgetBinding(const World& world, Entity widget, Entity target, Field field, Sync sync,
                             std::optional<std::string_view> format)
    : target_(target), field_(std::move(field)), sync_(sync), format_(format.value_or("{}")) {
    const WidgetKinds kinds(world, widget);
    const bool showsText = kinds.label != nullptr || kinds.button != nullptr;
    if (!showsText && !kinds.isFocusable() && kinds.bar == nullptr) {
        throw Error("it is not a living bar, slider, checkbox, label or button");
    }
    const std::optional<FieldValue> value = field_.read(world, target);
    if (!value) {
        throw Error(target, " has no ", typeName(field_.component));
    }
    if (!showsText && (format || !numberOf(*value))) {
        throw Error("only a label or a button takes a text or a format");
    }
    if (sync == Sync::TwoWay && (!field_.write || (kinds.slider == nullptr && kinds.checkbox == nullptr))) {
        throw Error("only a slider or a checkbox binds both ways, and only to a field that can be written");
    }
    whole_ = !std::holds_alternative<float>(*value) && !std::holds_alternative<double>(*value);
    textOf(*value); // A bad format throws here, and not in a later frame.
}

const std::string& WidgetBinding::textOf(const FieldValue& value) {
    if (formatted_ == value) {
        return text_;
    }
    formatted_.reset();
    text_.clear();
    try {
        std::visit(
            [this](auto each) { fmt::vformat_to(std::back_inserter(text_), format_, fmt::make_format_args(each)); },
            value);
    } catch (const fmt::format_error& cause) {
        throw Error("the format \"", format_, "\" does not fit its field: ", cause.what());
    }
    formatted_ = numberOf(value) ? std::optional(value) : std::nullopt;
    return text_;
}

void followBinding(World& world, Entity widget, int depth) {
    auto* binding = world.tryGet<WidgetBinding>(widget);
    if (binding == nullptr) {
        return;
    }
    if (depth > 0 && binding->target_ != widget) {
        followBinding(world, binding->target_, depth - 1);
    }
    const std::optional<FieldValue> value = binding->field_.read(world, binding->target_);
    if (!value) {
        world.remove<WidgetBinding>(widget);
        return;
    }
    const WidgetKinds kinds(world, widget);
    if (kinds.label != nullptr || kinds.button != nullptr) {
        const std::string& text = binding->textOf(*value);
        keepEqual(world, widget, kinds.label, &widgets::Label::text, text);
        keepEqual(world, widget, kinds.button, &widgets::Button::label, text);
    } else if (const std::optional<float> number = numberOf(*value)) {
        keepEqual(world, widget, kinds.bar, &widgets::ProgressBar::currentValue, *number);
        keepEqual(world, widget, kinds.slider, &widgets::Slider::value, *number);
        keepEqual(world, widget, kinds.checkbox, &widgets::Checkbox::checked, *number != 0);
    }
}

void writeBack(World& world, Entity widget, double value) {
    if (const auto* binding = world.tryGet<const WidgetBinding>(widget);
        binding != nullptr && binding->sync_ == Sync::TwoWay) {
        binding->field_.write(world, binding->target_, value);
        followBinding(world, widget, 0);
    }
}

} // namespace hibana
