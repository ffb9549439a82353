#include <hibana/ecs/ecs_plugin.hpp>
#include <hibana/ecs_ui/ecs_ui_plugin.hpp>
#include <hibana/ecs_ui/ui_system.hpp>
#include <hibana/ui/ui_manager.hpp>

namespace hibana {

void EcsUiPlugin::install(ServiceRegistry& registry) {
    registry.use<EcsPlugin>();
    registry.use<UIManager>();
    registry.useScoped<UISystem>();
}

} // namespace hibana
