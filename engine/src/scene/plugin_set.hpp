#pragma once

#include "core/teardown.hpp"

#include <hibana/core/services.hpp>
#include <hibana/scene/hooks.hpp>

#include <vector>

namespace hibana {

/// The started plugins of one container, sorted by hook.
class PluginSet {
public:
    /// Builds the container's services, and starts those that are plugins.
    void start(Services& services);
    void render(RenderQueue& queue) const;
    void dispose(Teardown& teardown);

    [[nodiscard]] const std::vector<Updatable*>& updatables() const { return updatables_; }

private:
    std::vector<Updatable*> updatables_;
    std::vector<Renderable*> renderables_;
    std::vector<Disposable*> disposables_;
};

} // namespace hibana
