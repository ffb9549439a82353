#pragma once

#include <hibana/core/service_registry.hpp>
#include <hibana/ecs/field.hpp>

namespace hibana {

/// The plugin for widgets as entities. It gives each scene a `UISystem`, and brings `EcsPlugin` and `UIManager`.
class EcsUiPlugin {
public:
    /// What a callback of `use` gets.
    using Config = FieldRegistry;

    /// Registers what it needs.
    static void install(ServiceRegistry& registry);
};

} // namespace hibana
