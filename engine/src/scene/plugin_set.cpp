#include "scene/plugin_set.hpp"

#include <hibana/render/render_queue.hpp>

namespace hibana {
namespace {

template <class Hook>
void addIfImplemented(std::vector<Hook*>& list, Plugin* plugin) {
    if (auto* hook = dynamic_cast<Hook*>(plugin)) {
        list.push_back(hook);
    }
}

} // namespace

void PluginSet::start(Services& services) {
    services.buildAll();
    for (Plugin* plugin : services.plugins()) {
        if (auto* initializable = dynamic_cast<Initializable*>(plugin)) {
            initializable->onStart();
        }
        addIfImplemented(updatables_, plugin);
        addIfImplemented(renderables_, plugin);
        addIfImplemented(disposables_, plugin);
    }
}

void PluginSet::render(RenderQueue& queue) const {
    for (Renderable* renderable : renderables_) {
        queue.beginGroup({});
        renderable->onRender(queue);
    }
}

void PluginSet::dispose(Teardown& teardown) {
    updatables_.clear();
    renderables_.clear();
    for (; !disposables_.empty(); disposables_.pop_back()) {
        teardown.attempt([this] { disposables_.back()->onDispose(); });
    }
}

} // namespace hibana
