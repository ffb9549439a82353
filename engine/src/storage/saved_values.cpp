#include "core/json_field.hpp"

#include <hibana/core/parse_number.hpp>
#include <hibana/storage/saved_values.hpp>

namespace hibana {

SavedValues SavedValues::fromJson(std::string_view json) {
    const Json root = parseJson(json);
    if (!root.is_object()) {
        throw Error("it is not a JSON object");
    }
    SavedValues values;
    for (const auto& member : root.items()) {
        Entry& entry = values.entries_[member.key()];
        const auto append = [&](const Json& item) {
            if (item.is_boolean()) {
                entry.items.emplace_back(item.get<bool>());
            } else if (item.is_string()) {
                entry.items.emplace_back(item.get<std::string>());
            } else if (item.is_number_integer()) {
                entry.items.push_back(item.is_number_unsigned() ? scalarOf(item.get<std::uint64_t>())
                                                                : item.get<std::int64_t>());
            } else if (item.is_number()) {
                entry.items.emplace_back(item.get<double>());
            } else {
                refuse(member.key(), "true, false, a number, a text or a list of those");
            }
        };
        entry.isList = member.value().is_array();
        if (entry.isList) {
            std::ranges::for_each(member.value(), append);
        } else {
            append(member.value());
        }
    }
    return values;
}

std::string SavedValues::toJson() const {
    Json root = Json::object();
    for (const auto& [name, entry] : entries_) {
        Json items = Json::array();
        for (const Scalar& item : entry.items) {
            std::visit([&items](const auto& value) { items.push_back(value); }, item);
        }
        root[name] = entry.isList ? items : items[0];
    }
    try {
        return root.dump(2) + '\n';
    } catch (const Json::exception& cause) {
        throw Error("a name or a text is not UTF-8: ", causeOf(cause));
    }
}

double SavedValues::shortest(const std::string& digits) {
    if (const std::optional<double> number = parseNumber<double>(digits)) {
        return *number;
    }
    throw Error("only a finite number can be saved, and ", digits, " is not");
}

void SavedValues::refuse(std::string_view name, std::string_view wanted) {
    throw Error("the saved value \"", name.substr(0, 100), "\" must be ", wanted);
}

const SavedValues::Entry* SavedValues::find(std::string_view name, bool asList) const {
    const auto found = entries_.find(name);
    if (found != entries_.end() && found->second.isList != asList) {
        refuse(name, asList ? "a list" : "one value, and not a list");
    }
    return found != entries_.end() ? &found->second : nullptr;
}

SavedValues& SavedValues::store(std::string name, Entry entry) {
    entries_[std::move(name)] = std::move(entry);
    return *this;
}

} // namespace hibana
