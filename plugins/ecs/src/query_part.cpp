#include <hibana/core/error.hpp>
#include <hibana/ecs/detail/query_part.hpp>

namespace hibana::detail {

void throwNoMatch(Entity entity, TypeId query) {
    throw Error(entity, " does not match ", typeName(query), "; check with contains, or use tryGet");
}

void throwNotSingle(std::size_t count, TypeId query) {
    throw Error("single() needs exactly one match, but ", typeName(query), " has ", count);
}

} // namespace hibana::detail
