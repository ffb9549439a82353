#include <hibana/core/error.hpp>
#include <hibana/core/scoped_value.hpp>
#include <hibana/core/service_registry.hpp>

#include <algorithm>

namespace hibana {

using detail::ServiceBinding;

bool ServiceRegistry::add(ServiceBinding binding) {
    if (binding.create == nullptr && binding.ready == nullptr) {
        throw Error("the instance given for ", typeName(binding.key), " is null");
    }
    binding.isDefault = installing_;
    const ServiceBinding* twin = findImplementation(binding.implementation);
    const bool isNew = twin == nullptr;
    if (!isNew && twin->lifetime != binding.lifetime) {
        throw Error(typeName(binding.implementation), " is registered both app-wide and scoped; choose one");
    }
    if (!isNew && twin->ready && binding.ready && twin->ready != binding.ready) {
        throw Error("two instances of ", typeName(binding.implementation), " are registered; an app holds one");
    }

    const auto rival = std::ranges::find(bindings_, binding.key, &ServiceBinding::key);
    if (rival == bindings_.end()) {
        bindings_.push_back(std::move(binding));
    } else if (rival->implementation == binding.implementation) {
        rival->ready = rival->ready ? rival->ready : binding.ready;
    } else if (rival->isDefault == binding.isDefault) {
        throw Error(typeName(binding.key), " is registered as both ", typeName(rival->implementation), " and ",
                    typeName(binding.implementation), "; keep one");
    } else {
        return false;
    }
    return isNew;
}

void ServiceRegistry::addConfigurer(TypeId type, Callback<void(void*)> configure) {
    configurers_.emplace(installing_ ? configurers_.begin() + defaultConfigurers_++ : configurers_.end(), type,
                         std::move(configure));
}

void ServiceRegistry::runInstallers() {
    const ScopedValue installing(installing_, true);
    while (!installers_.empty()) {
        for (const auto installer : std::exchange(installers_, {})) {
            installer(*this);
        }
    }
}

const ServiceBinding* ServiceRegistry::find(TypeId type) const {
    const auto binding = std::ranges::find(bindings_, type, &ServiceBinding::key);
    return binding != bindings_.end() ? &*binding : findImplementation(type);
}

const ServiceBinding* ServiceRegistry::findImplementation(TypeId type) const {
    const ServiceBinding* found = nullptr;
    for (const ServiceBinding& binding : bindings_) {
        if (binding.implementation == type && (found == nullptr || binding.ready)) {
            found = &binding;
        }
    }
    return found;
}

} // namespace hibana
