#pragma once

#include <hibana/core/detail/injection.hpp>
#include <hibana/core/pinned.hpp>
#include <hibana/core/plugin.hpp>
#include <hibana/core/type_id.hpp>

#include <memory>
#include <span>
#include <vector>

namespace hibana {

class ServiceRegistry;

namespace detail {
struct ServiceBinding;
}

/// A container of services: the app's own, or a scene's, which also sees the app's. It can itself be injected.
class Services : Pinned {
public:
    /// A container with nothing registered, to be filled with `provide`.
    Services();
    /// The container of the app-wide services in `registry`, which must outlive it.
    explicit Services(const ServiceRegistry& registry);
    /// Destroys the services that it built, the last built first.
    ~Services();

    /// A container for the scoped services. It must not outlive this one.
    [[nodiscard]] std::unique_ptr<Services> createScope();
    /// A container that sees the app's services and builds none. It must not outlive this one.
    [[nodiscard]] std::unique_ptr<Services> createChild();

    /// Throws if `T` is not registered, or needs itself, with the chain of types that led there.
    template <class T>
    [[nodiscard]] T& get() {
        return *static_cast<T*>(require(typeId<T>()));
    }

    /// Null if `T` is not registered.
    template <class T>
    [[nodiscard]] T* tryGet() {
        return static_cast<T*>(find(typeId<T>()));
    }

    /// Builds a `T` that the container does not keep. The constructor takes up to twelve services by reference, then
    /// `args`. Of the constructors that fit, the one with the fewest services is used.
    template <class T, class... Args>
    [[nodiscard]] std::unique_ptr<T> make(Args&&... args) {
        constexpr std::size_t count = detail::fewestServices<T, Services, 0, Args...>();
        static_assert(
            count <= detail::mostInjectedServices,
            "No public constructor of this type takes services by reference followed by the given arguments.");
        if constexpr (count <= detail::mostInjectedServices) {
            const Building building(*this, typeId<T>());
            return std::unique_ptr<T>(
                detail::newInjected<T>(*this, std::make_index_sequence<count>{}, std::forward<Args>(args)...));
        } else {
            return nullptr;
        }
    }

    /// Offers an object that is owned elsewhere and outlives the container. It gets no hooks.
    template <class T>
    void provide(T& service) {
        remember(typeId<T>(), &service);
    }

    /// Configures the provided services, then builds the registered ones of this container's lifetime. Call it once,
    /// before any is fetched.
    void buildAll();
    /// The built services that are plugins, each after those it depends on.
    [[nodiscard]] std::span<Plugin* const> plugins() const { return {plugins_.data(), plugins_.size()}; }

private:
    /// Keeps a type in the chain that errors show, while its constructor runs.
    class Building : Pinned {
    public:
        Building(Services& services, TypeId type) : chain_(services.app_->chain_) { chain_.push_back(type); }
        ~Building() { chain_.pop_back(); }

    private:
        std::vector<TypeId>& chain_;
    };

    Services(const ServiceRegistry* registry, Services* app);

    [[nodiscard]] bool isScope() const { return app_ != this; }
    [[nodiscard]] bool belongsHere(const detail::ServiceBinding& binding) const;
    void* find(TypeId type);
    void* require(TypeId type);
    void* build(const detail::ServiceBinding& binding);
    void configure(TypeId type, void* service) const;
    [[nodiscard]] void* remembered(TypeId type) const;
    void remember(TypeId type, void* service);
    [[nodiscard]] std::string chainTo(TypeId type) const;

    const ServiceRegistry* registry_;
    Services* app_;
    std::vector<void*> byType_;
    std::vector<std::pair<const detail::ServiceBinding*, std::shared_ptr<void>>> built_;
    std::vector<Plugin*> plugins_;
    std::vector<TypeId> chain_;
    bool closing_ = false;
};

} // namespace hibana
