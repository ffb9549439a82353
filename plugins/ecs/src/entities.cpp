#include <hibana/core/error.hpp>
#include <hibana/ecs/entities.hpp>

namespace hibana {

void Entities::clear() {
    query<>().each([this](Entity entity) { destroy(entity); });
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
