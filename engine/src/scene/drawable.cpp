#include <hibana/render/render_queue.hpp>
#include <hibana/scene/drawable.hpp>

namespace hibana {

Shading& Drawable::ownShading() {
    if (!shading_) {
        shading_ = std::make_unique<Shading>();
    }
    return *shading_;
}

void Drawable::applyOwnShading(RenderQueue& queue) const { queue.setShading(*shading_); }

} // namespace hibana
