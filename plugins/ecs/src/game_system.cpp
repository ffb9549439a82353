#include <hibana/core/error.hpp>
#include <hibana/ecs/game_system.hpp>

namespace hibana {

std::string GameSystem::name() const { return typeName(typeId(typeid(*this))); }

World& GameSystem::world() const {
    if (world_ == nullptr) {
        throw Error("a system has no world() until it has been added; in its constructor, take a World& parameter");
    }
    return *world_;
}

} // namespace hibana
