#pragma once

#include <hibana/core/callback.hpp>
#include <hibana/core/services.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace hibana {

namespace detail {

enum class ServiceLifetime : std::uint8_t { App, Scene };

/// Says that asking for `key` gives the one object of type `implementation`.
struct ServiceBinding {
    TypeId key = 0;
    TypeId implementation = 0;
    ServiceLifetime lifetime = ServiceLifetime::App;
    /// Made by a plugin's `install`, so it yields to the game's own choice.
    bool isDefault = false;
    std::shared_ptr<void> ready{};
    std::shared_ptr<void> (*create)(Services&) = nullptr;
    void* (*asKey)(void*) = nullptr;
    Plugin* (*asPlugin)(void*) = nullptr;
};

} // namespace detail

/// The list of services that an app is built from. Registering a type twice is harmless.
///
/// A service that needs others registers them in a `static void install(ServiceRegistry&)`, which runs once.
class ServiceRegistry {
public:
    /// Registers one app-wide `Implementation`, found under both its own name and `Interface`.
    template <class Interface, class Implementation = Interface>
    void use() {
        bindBuilt<Interface, Implementation>(detail::ServiceLifetime::App);
    }

    /// Registers `T` and configures it. If `T::Config` exists, `configure` receives that at once, and `T` can inject
    /// it. Otherwise `configure` receives the `T` as soon as it is built.
    template <class T, class Configure>
    void use(Configure&& configure) {
        use<T>();
        if constexpr (requires { typename T::Config; }) {
            configure(config<typename T::Config>());
        } else {
            addConfigurer(typeId<T>(), [configure = std::forward<Configure>(configure)](void* service) mutable {
                configure(*static_cast<T*>(service));
            });
        }
    }

    /// Registers a service that is built with each scene and goes with it.
    template <class Interface, class Implementation = Interface>
    void useScoped() {
        bindBuilt<Interface, Implementation>(detail::ServiceLifetime::Scene);
    }

    /// Registers a ready object as an app-wide service, and shares its ownership. Throws if it is null.
    template <class Interface = void, class T>
    void useInstance(std::shared_ptr<T> instance) {
        using Key = std::conditional_t<std::is_void_v<Interface>, T, Interface>;
        detail::ServiceBinding binding = describe<Key, T>(detail::ServiceLifetime::App);
        binding.ready = std::move(instance);
        bind<T>(std::move(binding));
    }

    /// Registers a ready object that the caller keeps alive for longer than the app.
    template <class Interface = void, class T>
        requires(!requires { typename T::element_type; })
    void useInstance(T& instance) {
        useInstance<Interface>(std::shared_ptr<T>(std::shared_ptr<T>(), &instance));
    }

    /// For the host, once the game's own calls are made: runs each `install`. Coming last, these only fill gaps.
    void runInstallers();

private:
    friend class Services;

    template <class Key, class T>
    static detail::ServiceBinding describe(detail::ServiceLifetime lifetime) {
        static_assert(std::derived_from<T, Key>,
                      "A service must publicly derive from the interface it is registered as.");
        static_assert(!std::is_base_of_v<Plugin, T> || std::derived_from<T, Plugin>,
                      "A plugin must publicly derive from its hooks.");
        return {.key = typeId<Key>(),
                .implementation = typeId<T>(),
                .lifetime = lifetime,
                .asKey = [](void* service) -> void* { return static_cast<Key*>(static_cast<T*>(service)); },
                .asPlugin = []([[maybe_unused]] void* service) -> Plugin* {
                    if constexpr (std::derived_from<T, Plugin>) {
                        return static_cast<T*>(service);
                    } else {
                        return nullptr;
                    }
                }};
    }

    template <class Key, class T>
    void bindBuilt(detail::ServiceLifetime lifetime) {
        detail::ServiceBinding binding = describe<Key, T>(lifetime);
        binding.create = [](Services& services) -> std::shared_ptr<void> { return services.make<T>(); };
        bind<T>(std::move(binding));
    }

    template <class T>
    void bind(detail::ServiceBinding binding) {
        if (!add(std::move(binding))) {
            return;
        }
        if constexpr (requires { typename T::Config; }) {
            config<typename T::Config>();
        }
        if constexpr (requires { T::install(*this); }) {
            installers_.push_back(&T::install);
        }
    }

    template <class Config>
    Config& config() {
        const detail::ServiceBinding* binding = find(typeId<Config>());
        if (binding == nullptr || !binding->ready) {
            const auto created = std::make_shared<Config>();
            useInstance(created);
            return *created;
        }
        return *static_cast<Config*>(binding->asKey(binding->ready.get()));
    }

    /// Whether the binding brought an implementation that was not here before.
    bool add(detail::ServiceBinding binding);
    void addConfigurer(TypeId type, Callback<void(void*)> configure);
    [[nodiscard]] const detail::ServiceBinding* find(TypeId type) const;
    [[nodiscard]] const detail::ServiceBinding* findImplementation(TypeId type) const;

    std::vector<detail::ServiceBinding> bindings_;
    std::vector<std::pair<TypeId, Callback<void(void*)>>> configurers_;
    /// How many configurers came from an `install`. They go first, so that the game has the last word.
    std::ptrdiff_t defaultConfigurers_ = 0;
    std::vector<void (*)(ServiceRegistry&)> installers_;
    bool installing_ = false;
};

} // namespace hibana
