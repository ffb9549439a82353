#include <hibana/core/type_id.hpp>

#include <cstdlib>
#include <map>
#include <memory>
#include <mutex>
#include <string_view>
#include <utility>
#include <vector>

#if __has_include(<cxxabi.h>)
#include <cxxabi.h>
#endif

namespace hibana {
namespace {

struct TypeTable {
    std::mutex mutex;
    /// The names are copies, because the library that a type came from may be unloaded.
    std::multimap<std::string, std::pair<const std::type_info*, TypeId>> byName;
    /// No type has id 0.
    std::vector<const char*> nameById{"no type"};
};

TypeTable& typeTable() {
    static TypeTable table;
    return table;
}

// Clang lets types from different unnamed namespaces compare equal when their names match.
bool sameType(const std::type_info& a, const std::type_info& b) {
    const bool fileLocal = std::string_view(a.name()).find("_GLOBAL__N") != std::string_view::npos;
    return fileLocal ? &a == &b : a == b;
}

std::string demangle(const char* name) {
#if __has_include(<cxxabi.h>)
    const std::unique_ptr<char, void (*)(void*)> text(abi::__cxa_demangle(name, nullptr, nullptr, nullptr), std::free);
    if (text) {
        return text.get();
    }
#endif
    return name;
}

} // namespace

TypeId typeId(const std::type_info& type) {
    TypeTable& table = typeTable();
    const std::scoped_lock lock(table.mutex);
    for (auto [entry, end] = table.byName.equal_range(type.name()); entry != end; ++entry) {
        if (sameType(*entry->second.first, type)) {
            return entry->second.second;
        }
    }
    const auto id = static_cast<TypeId>(table.nameById.size());
    table.nameById.push_back(table.byName.emplace(type.name(), std::pair{&type, id})->first.c_str());
    return id;
}

std::string typeName(TypeId type) {
    TypeTable& table = typeTable();
    const std::scoped_lock lock(table.mutex);
    std::string name = demangle(table.nameById.at(type));
    constexpr std::string_view noise = "(anonymous namespace)::";
    for (auto at = name.find(noise); at != std::string::npos; at = name.find(noise, at)) {
        name.erase(at, noise.size());
    }
    return name;
}

} // namespace hibana
