#include "widget_record.hpp"

namespace hibana {

WidgetRecord& recordOf(World& world, Entity entity) {
    auto* record = world.tryGet<WidgetRecord>(entity);
    return record != nullptr ? *record : world.add(entity, WidgetRecord{});
}

ValueRange rangeOf(const widgets::Slider& slider, bool wholeAnyway) {
    return slider.snapToInt || wholeAnyway ? ValueRange{std::ceil(slider.minValue), std::floor(slider.maxValue), 1}
                                           : ValueRange{slider.minValue, slider.maxValue};
}

} // namespace hibana
