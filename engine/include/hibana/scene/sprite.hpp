#pragma once

#include <hibana/render/flip.hpp>
#include <hibana/render/sprite_drawing.hpp>
#include <hibana/scene/drawable.hpp>

namespace hibana {

/// What still and animated sprites have in common.
class SpriteBase : public Drawable {
public:
    /// White by default.
    [[nodiscard]] Color tint() const { return tint_; }
    /// Multiplies the picture.
    void setTint(Color tint) { tint_ = tint; }

    /// Mirrors the picture inside the box.
    [[nodiscard]] Flip flip() const { return flip_; }
    void setFlip(Flip flip) { flip_ = flip; }

protected:
    /// For `onDraw`: the transform of its box, flipped.
    [[nodiscard]] Affine flipped(const RenderState& state) const { return flip_.apply(state.transform, size()); }

private:
    Color tint_;
    Flip flip_;
};

/// A node that stretches a texture over its box.
class Sprite : public SpriteBase {
public:
    /// The box starts at the texture's size.
    explicit Sprite(Texture texture = {}) { setTexture(std::move(texture)); }

    /// Empty if it shows nothing.
    [[nodiscard]] const Texture& texture() const { return texture_; }
    /// The box takes the new texture's size, unless it was given a size of its own.
    void setTexture(Texture texture);
    void setSize(Vec2 size) override {
        Node::setSize(size);
        fitsTexture_ = size == texture_.size();
    }
    /// Shows this part of the whole texture.
    void setRegion(const Rect& region) { setTexture(texture_.whole().region(region)); }

    void onDraw(RenderQueue& queue, const RenderState& state) override;
    [[nodiscard]] std::optional<Rect> drawnArea() const override { return box(); }

    void onAssetsReloaded() override { setTexture(texture_); }

private:
    bool fitsTexture_ = true;
    Texture texture_;
};

/// A sprite whose corners keep their size, whatever the size of its box.
class NineSliceSprite : public Sprite {
public:
    /// Give it a size to stretch it.
    NineSliceSprite(Texture texture, const SliceBorders& borders) : Sprite(std::move(texture)), borders_(borders) {}

    /// In the texture's pixels.
    [[nodiscard]] const SliceBorders& borders() const { return borders_; }
    void setBorders(const SliceBorders& borders) { borders_ = borders; }

    void onDraw(RenderQueue& queue, const RenderState& state) override;
    [[nodiscard]] std::optional<Rect> drawnArea() const override { return box(); }

private:
    SliceBorders borders_;
};

/// A sprite of which only a wedge shows, as for a cooldown.
class PieSprite : public Sprite {
public:
    /// By default all of it shows.
    explicit PieSprite(Texture texture, const PieSlice& slice = {}) : Sprite(std::move(texture)), slice_(slice) {}

    /// The wedge, or only how wide that is.
    [[nodiscard]] const PieSlice& slice() const { return slice_; }
    void setSlice(const PieSlice& slice) { slice_ = slice; }
    void setSweep(Angle sweep) { slice_.sweep = sweep; }

    void onDraw(RenderQueue& queue, const RenderState& state) override;
    [[nodiscard]] std::optional<Rect> drawnArea() const override { return box(); }

private:
    PieSlice slice_;
};

/// A sprite with four free corners, in its own coordinates. They start at those of the texture.
class WarpedSprite : public Sprite {
public:
    /// With the texture's own corners, or with others.
    explicit WarpedSprite(Texture texture) : Sprite(std::move(texture)), corners_(Corners::of({{}, size()})) {}
    WarpedSprite(Texture texture, const Corners& corners) : Sprite(std::move(texture)), corners_(corners) {}

    /// In its own coordinates.
    [[nodiscard]] const Corners& corners() const { return corners_; }
    void setCorners(const Corners& corners) {
        corners_ = corners;
        drawnAreaChanged();
    }

    [[nodiscard]] Rect box() const override { return corners_.bounds(); }
    void onDraw(RenderQueue& queue, const RenderState& state) override;
    [[nodiscard]] std::optional<Rect> drawnArea() const override { return box(); }

private:
    Corners corners_;
};

} // namespace hibana
