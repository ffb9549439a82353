#include <hibana/core/error.hpp>
#include <hibana/ecs/field.hpp>

#include <algorithm>

namespace hibana {

FieldRegistry& FieldRegistry::add(std::string name, Field field) {
    std::erase_if(entries_,
                  [&](const Entry& each) { return each.field.component == field.component && each.name == name; });
    entries_.push_back({std::move(name), std::move(field)});
    return *this;
}

const Field& FieldRegistry::find(TypeId component, std::string_view name) const {
    const auto isOwn = [component](const Entry& each) { return each.field.component == component; };
    const auto found =
        std::ranges::find_if(entries_, [&](const Entry& each) { return isOwn(each) && each.name == name; });
    if (found != entries_.end()) {
        return found->field;
    }
    std::vector<Entry> known = entries_;
    if (std::ranges::any_of(entries_, isOwn)) {
        std::erase_if(known, std::not_fn(isOwn));
    }
    throw Error("that component has no registered field \"", name,
                "\"; register it with registerField. Known fields: ", commaList(known, [](const Entry& each) {
                    return concat(typeName(each.field.component), "::", each.name);
                }));
}

} // namespace hibana
