#include "input/bindings_json.hpp"

#include "core/json_field.hpp"
#include "input/action.hpp"
#include "input/control_names.hpp"

#include <algorithm>

namespace hibana {
namespace {

/// With `float` for its fractions, so that 0.2 is written as 0.2.
using BindingsJson = nlohmann::basic_json<std::map, std::vector, std::string, bool, std::int64_t, std::uint64_t, float>;

constexpr int formatVersion = 1;
/// By `InputDevice`.
constexpr std::array deviceFields{"key", "mouse", "gamepad"};

template <class Enum>
Enum named(const BindingsJson& name, std::string_view field) {
    const std::span names = storedNames<Enum>();
    const auto found = std::ranges::find(names, name.get<std::string>());
    if (found == names.end()) {
        throw Error("\"", field, "\" cannot be ", name.dump(), "; it takes names such as \"", names[1], "\"");
    }
    return static_cast<Enum>(found - names.begin());
}

BindingsJson write(const Binding& binding) {
    BindingsJson json;
    json[deviceFields[binding.control.index()]] =
        std::visit([](auto each) { return storedName(each); }, binding.control);
    for (unsigned bit = 1; const std::string_view name : storedNames<Modifiers>()) {
        if (holdsAny(binding.modifiers, static_cast<Modifiers>(std::exchange(bit, bit << 1U)))) {
            json["modifiers"].push_back(name);
        }
    }
    if (binding.direction != Direction::Right) {
        json["direction"] = storedName(binding.direction);
    }
    if (binding.player) {
        json["player"] = *binding.player;
    }
    return json;
}

Binding readBinding(const BindingsJson& json) {
    if (std::ranges::count_if(deviceFields, [&json](const char* field) { return json.contains(field); }) != 1) {
        throw Error(R"(a binding needs one of "key", "mouse" and "gamepad")");
    }
    Binding binding;
    for (const auto& [field, value] : json.get_ref<const BindingsJson::object_t&>()) {
        if (field == "key") {
            binding.control = named<Key>(value, field);
        } else if (field == "mouse") {
            binding.control = named<MouseButton>(value, field);
        } else if (field == "gamepad") {
            binding.control = named<GamepadButton>(value, field);
        } else if (field == "direction") {
            binding.direction = named<Direction>(value, field);
        } else if (field == "modifiers") {
            for (const BindingsJson& name : value) {
                binding = static_cast<Modifiers>(1U << static_cast<unsigned>(named<Modifiers>(name, field))) + binding;
            }
        } else if (field != "player") {
            throw Error("a binding has no \"", field, "\"");
        } else if (value.is_number_unsigned() && value < mostGamepads) {
            binding.player = value.get<int>();
        } else {
            throw Error("\"player\" must be a whole number from 0 to ", mostGamepads - 1);
        }
    }
    return binding;
}

/// Runs `read`, and puts `place` before the cause of any failure.
void reading(std::string_view place, const auto& read) {
    try {
        read();
    } catch (const BindingsJson::exception& cause) {
        throw Error(place, causeOf(cause));
    } catch (const Error& cause) {
        throw Error(place, cause.what());
    }
}

} // namespace

std::string writeBindingsJson(const SavedBindings& saved) {
    BindingsJson json{{"version", formatVersion},
                      {"deadZones", {{"stick", saved.deadZones.stick}, {"trigger", saved.deadZones.trigger}}},
                      {"actions", BindingsJson::object()}};
    for (const auto& [name, bindings] : saved.actions) {
        BindingsJson& list = json["actions"][name] = BindingsJson::array();
        std::ranges::transform(bindings, std::back_inserter(list), write);
    }
    std::string text;
    reading("an action's name is not UTF-8: ", [&] { text = json.dump(2) + '\n'; });
    return text;
}

SavedBindings readBindingsJson(std::string_view text, const DeadZones& deadZones) {
    checkJsonNesting(text);
    BindingsJson json;
    reading("they are not JSON in UTF-8: ", [&] { json = BindingsJson::parse(text, nullptr, true, true); });
    if (!json.contains("version") || !json["version"].is_number() || !json["actions"].is_object()) {
        throw Error(R"(they need a number for "version" and an object for "actions")");
    }
    if (json["version"] != formatVersion) {
        throw Error("they are of version ", json["version"].dump(), ", and this program reads version ", formatVersion);
    }
    SavedBindings saved{{}, deadZones};
    if (const BindingsJson& zones = json["deadZones"]; !zones.is_null()) {
        reading("in \"deadZones\": ", [&] {
            saved.deadZones = {zones.value("stick", deadZones.stick), zones.value("trigger", deadZones.trigger)};
        });
    }
    for (const auto& entry : json["actions"].get_ref<const BindingsJson::object_t&>()) {
        reading(concat("in the action \"", entry.first, "\": "), [&] {
            if (!entry.second.is_array()) {
                throw Error("it needs a list of bindings");
            }
            std::vector<Binding>& bindings = saved.actions[entry.first];
            std::ranges::transform(entry.second, std::back_inserter(bindings), readBinding);
            detail::Action::check(bindings);
        });
    }
    return saved;
}

} // namespace hibana
