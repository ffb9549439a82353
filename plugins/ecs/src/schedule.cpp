#include <hibana/core/concat.hpp>
#include <hibana/ecs/schedule.hpp>

#include <array>

namespace hibana {

std::string toString(const ScheduleId& schedule) {
    constexpr std::array builtIn{"Startup", "FixedUpdate", "PreUpdate", "Update", "PostUpdate", "Render"};
    constexpr std::array makers{"", "onEvent", "whenEntered", "whenExited", "whenPaused", "whenResumed", "whileIn"};
    if (schedule.kind == ScheduleId::Kind::Event) {
        return concat("onEvent<", typeName(schedule.type), ">");
    }
    if (schedule.type == typeId<Schedule>()) {
        return builtIn.at(static_cast<std::size_t>(schedule.value));
    }
    const std::string enumerator = concat(typeName(schedule.type), " ", schedule.value);
    return schedule.kind == ScheduleId::Kind::Plain
               ? enumerator
               : concat(makers.at(static_cast<std::size_t>(schedule.kind)), "(", enumerator, ")");
}

} // namespace hibana
