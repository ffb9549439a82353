#pragma once

#include <hibana/render/material.hpp>
#include <hibana/scene/node.hpp>

namespace hibana {

/// A node with a picture of its own, and a `Shading` for it. Its children have theirs.
class Drawable : public Node {
public:
    /// All three together; and how its colour meets what is beneath.
    [[nodiscard]] Shading shading() const { return shading_ ? *shading_ : Shading{}; }
    void setBlendMode(BlendMode mode) { ownShading().blend = mode; }
    /// Added to the colour, times its own alpha. A transparent one ends the flash.
    void setFlash(Color flash) { ownShading().flash = flash; }
    void setMaterial(Material material) { ownShading().material = std::move(material); }

protected:
    /// For `onDraw`, before it draws.
    void applyShading(RenderQueue& queue) const {
        if (shading_) [[unlikely]] {
            applyOwnShading(queue);
        }
    }

private:
    [[nodiscard]] Shading& ownShading();
    void applyOwnShading(RenderQueue& queue) const;

    /// Null for the many that never have one.
    std::unique_ptr<Shading> shading_;
};

} // namespace hibana
