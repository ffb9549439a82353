#pragma once

#include <hibana/core/color.hpp>
#include <hibana/render/texture.hpp>
#include <hibana/scene/node.hpp>

namespace hibana {

/// A node that stretches a texture over its box.
class Sprite : public Node {
public:
    /// The box starts at the texture's size.
    explicit Sprite(Texture texture = {}) { setTexture(std::move(texture)); }

    [[nodiscard]] const Texture& texture() const { return texture_; }
    /// The box takes the new texture's size, unless it was given a size of its own.
    void setTexture(Texture texture);

    [[nodiscard]] Color tint() const { return tint_; }
    /// Multiplies the texture.
    void setTint(Color tint) { tint_ = tint; }

    void onDraw(RenderQueue& queue, const DrawState& state) override;

private:
    Texture texture_;
    Color tint_;
};

} // namespace hibana
