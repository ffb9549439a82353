#include <hibana/core/error.hpp>
#include <hibana/core/service_registry.hpp>
#include <hibana/core/services.hpp>

#include <algorithm>

namespace hibana {

using detail::ServiceBinding;
using detail::ServiceLifetime;

Services::Services() : Services(nullptr, this) {}

Services::Services(const ServiceRegistry& registry) : Services(&registry, this) {}

Services::Services(const ServiceRegistry* registry, Services* app) : registry_(registry), app_(app) { provide(*this); }

Services::~Services() {
    closing_ = true;
    while (!built_.empty()) {
        const auto [binding, service] = std::move(built_.back());
        built_.pop_back();
        // A later destructor that looks this service up must find nothing, not a dead object.
        remember(binding->implementation, nullptr);
    }
}

std::unique_ptr<Services> Services::createScope() { return std::unique_ptr<Services>(new Services(registry_, app_)); }

std::unique_ptr<Services> Services::createChild() { return std::unique_ptr<Services>(new Services(nullptr, app_)); }

bool Services::belongsHere(const ServiceBinding& binding) const {
    return isScope() == (binding.lifetime == ServiceLifetime::Scene);
}

void Services::buildAll() {
    if (registry_ == nullptr) {
        return;
    }
    for (const ServiceBinding& binding : registry_->bindings_) {
        if (void* provided = belongsHere(binding) ? remembered(binding.key) : nullptr) {
            if (binding.ready || binding.implementation != binding.key) {
                throw Error(typeName(binding.key), " is built in and cannot be replaced; configure it with use<T>(fn)");
            }
            configure(binding.key, provided);
        }
    }
    for (const ServiceBinding& binding : registry_->bindings_) {
        if (belongsHere(binding)) {
            require(binding.key);
        }
    }
}

void* Services::find(TypeId type) {
    if (void* service = remembered(type)) {
        return service;
    }
    const ServiceBinding* binding = registry_ != nullptr ? registry_->find(type) : nullptr;
    if (binding == nullptr || !belongsHere(*binding)) {
        return isScope() ? app_->find(type) : nullptr;
    }
    void* service = remembered(binding->implementation);
    if (service == nullptr && !closing_) {
        service = build(*registry_->findImplementation(binding->implementation));
    }
    return type == binding->implementation ? service : binding->asKey(service);
}

void* Services::require(TypeId type) {
    if (void* service = find(type)) {
        return service;
    }
    const std::string name = typeName(type);
    const std::string chain = app_->chain_.empty() ? "" : concat(" (", chainTo(type), ")");
    if (app_->registry_ == nullptr || app_->registry_->find(type) == nullptr) {
        throw Error("no service ", name, " is registered", chain, "; add use<", name,
                    ">() to the builder, or use the plugin that provides it");
    }
    if (closing_ || app_->closing_) {
        throw Error("the service ", name, " has been destroyed; inject it, so that it outlives its user");
    }
    throw Error(name, " is scoped to a scene, so app-wide code cannot have it", chain,
                "; register the service that needs it with useScoped, or get it from the scene's services()");
}

void* Services::build(const ServiceBinding& binding) {
    const TypeId type = binding.implementation;
    if (std::ranges::find(app_->chain_, type) != app_->chain_.end()) {
        throw Error("services depend on each other in a cycle (", chainTo(type),
                    "); let one of them inject Services and get the other in onStart");
    }
    std::shared_ptr<void> owned = binding.ready ? binding.ready : binding.create(*this);
    void* service = owned.get();
    built_.emplace_back(&binding, std::move(owned));
    remember(type, service);
    if (Plugin* plugin = binding.asPlugin(service)) {
        plugins_.push_back(plugin);
    }
    configure(type, service);
    return service;
}

void Services::configure(TypeId type, void* service) const {
    for (const auto& [configured, configurer] : registry_->configurers_) {
        if (configured == type) {
            configurer(service);
        }
    }
}

void* Services::remembered(TypeId type) const { return type < byType_.size() ? byType_[type] : nullptr; }

void Services::remember(TypeId type, void* service) {
    if (type >= byType_.size()) {
        byType_.resize(type + 1);
    }
    byType_[type] = service;
}

std::string Services::chainTo(TypeId type) const {
    std::string chain;
    for (const TypeId link : app_->chain_) {
        chain += typeName(link) + " -> ";
    }
    return chain + typeName(type);
}

} // namespace hibana
