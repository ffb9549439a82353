#include <hibana/core/error.hpp>
#include <hibana/ecs/entities.hpp>

namespace hibana {

void Entities::clear() {
    query<>().each([this](Entity entity) { destroy(entity); });
}

std::vector<TypeId> Entities::componentsOf(Entity entity) const {
    std::vector<TypeId> types;
    for (const auto& pool : storage_.pools()) {
        if (pool->has(entity)) {
            types.push_back(pool->type().id());
        }
    }
    return types;
}

void Entities::endStorageFrame() {
    storage_.endFrame();
    hierarchy_.endFrame();
}

void Entities::throwMissing(Entity entity, TypeId type, const char* call) const {
    const std::string name = typeName(type);
    if (alive(entity)) {
        throw Error(call, "<", name, ">: ", entity, " has no ", name, "; check with has, or use tryGet");
    }
    throw Error(call, "<", name, ">: ", entity, " is not alive; check with alive first");
}

} // namespace hibana
