#pragma once

#include <hibana/input/binding.hpp>
#include <hibana/input/gamepad.hpp>

#include <map>

namespace hibana {

struct SavedBindings {
    std::map<std::string, std::vector<Binding>, std::less<>> actions;
    DeadZones deadZones;
};

[[nodiscard]] std::string writeBindingsJson(const SavedBindings& saved);
/// Dead zones that the text leaves out are those given. Throws an error that names the place and the cause.
[[nodiscard]] SavedBindings readBindingsJson(std::string_view text, const DeadZones& deadZones);

} // namespace hibana
