#pragma once

#include <hibana/core/pinned.hpp>
#include <hibana/render/box_style.hpp>
#include <hibana/render/detail/draw_list.hpp>
#include <hibana/render/draw_key.hpp>
#include <hibana/render/texture.hpp>
#include <hibana/render/view.hpp>

#include <bit>

namespace hibana {

class TextureStore;

/// Collects everything that one frame draws, from nodes, systems and plugins alike. It is open during the render
/// phase; drawing at any other time throws.
///
/// Each draw call covers the box from (0, 0) to `size`, and `transform` places that box in the group's layer.
/// What is off screen or not finite is dropped.
class RenderQueue : Pinned {
public:
    /// Starts a group. What is drawn until the next one stays together, in the order drawn.
    void beginGroup(const DrawKey& key) {
        const detail::Band band = bandOf(key);
        if (band != band_) {
            beginRun(band, key.layer);
        } else if (key.order < order_) {
            ascending_ = false;
        }
        order_ = key.order;
    }

    /// Stretches the texture over the box, multiplied by `tint`.
    void drawTexture(const Texture& texture, const Affine& transform, Vec2 size, const Color& tint = {}) {
        const detail::TextureHeader* header = texture.data_.get();
        const Affine shape = onScreen(transform, size);
        if (header != nullptr && isVisible(shape)) {
            push(shape, tint, header->paint != detail::TextureHeader::noPaint ? header->paint : addPaint(texture));
        }
    }

    void drawBox(const BoxStyle& style, const Affine& transform, Vec2 size, float opacity = 1);

    /// Whether any of the box would reach the screen, for skipping work before it is done.
    [[nodiscard]] bool isVisible(const Affine& transform, Vec2 size) const {
        return isVisible(onScreen(transform, size));
    }
    /// The current group's key, as it will be sorted.
    [[nodiscard]] DrawKey key() const;
    /// From the current group's layer to the screen.
    [[nodiscard]] View view() const { return viewMoves_ ? sceneView_ : View{}; }
    /// Logical pixels.
    [[nodiscard]] Vec2 screenSize() const { return halfScreen_ * 2.f; }
    /// Device pixels to one logical pixel.
    [[nodiscard]] float pixelRatio() const { return pixelRatio_; }

    /// For the host: what follows draws over everything so far, and its world layers go through `view`.
    void beginScene(const View& view);

private:
    friend class Renderer;

    /// Room for the soft edge of a shape.
    static constexpr float cullMargin = 1;
    static constexpr std::uint32_t signBit = 0x80000000;
    /// No key packs to this, so the first group after it always starts a run.
    static constexpr detail::Band noBand{.major = 0, .minor = ~std::uint64_t{0}};

    explicit RenderQueue(const TextureStore& store) : store_(store) {}

    void open(Vec2 screenSize, float pixelRatio);
    /// Ends submission. The list stays good until `reset`.
    const detail::DrawList& close();
    void reset();

    [[nodiscard]] detail::Band bandOf(const DrawKey& key) const {
        const auto layer = static_cast<std::uint64_t>(key.layer.order + 0x8000) << 2U |
                           (key.layer.screenSpace ? 2U : 0U) | (key.layer.ySorted ? 1U : 0U);
        // Adding zero turns -0 into 0. Flipping the bits so makes floats sort as unsigned numbers.
        const auto y = std::bit_cast<std::uint32_t>(key.layer.ySorted ? key.y + 0.f : 0.f);
        const std::uint64_t sortableY = (y & signBit) != 0 ? ~y : y | signBit;
        return {sceneBits_ | layer << 32U | (static_cast<std::uint32_t>(key.zIndex) ^ signBit),
                sortableY << 2U | static_cast<std::uint64_t>(key.source)};
    }

    [[nodiscard]] Affine onScreen(const Affine& transform, Vec2 size) const {
        const Affine shape{transform.axisX * size.x, transform.axisY * size.y, transform.origin};
        return viewMoves_ ? sceneView_.toScreen(shape) : shape;
    }

    /// False for NaN and infinity too.
    [[nodiscard]] bool isVisible(const Affine& shape) const {
        const auto overlaps = [](float origin, float across, float down, float half) {
            return std::abs(origin + 0.5f * (across + down) - half) - 0.5f * (std::abs(across) + std::abs(down)) <
                   half + cullMargin;
        };
        return overlaps(shape.origin.x, shape.axisX.x, shape.axisY.x, halfScreen_.x) &&
               overlaps(shape.origin.y, shape.axisX.y, shape.axisY.y, halfScreen_.y);
    }

    void push(const Affine& shape, const Color& color, std::uint32_t paint) {
        if (list_.count == room_) {
            makeRoom();
        }
        const std::size_t index = list_.count++;
        list_.orders[index] = order_;
        list_.quads[index] = {shape, color.bytes(), paint};
    }

    void beginRun(detail::Band band, Layer layer);
    void endRun();
    void makeRoom();
    std::uint32_t addPaint(const Texture& texture);
    void requireOpen() const;

    const TextureStore& store_;
    detail::DrawList list_;
    /// Keeps what the frame draws alive until it has been drawn.
    std::vector<Texture> textures_;
    /// How many quads fit; zero while closed, so that a late draw call lands in `makeRoom`.
    std::size_t room_ = 0;
    detail::Band band_ = noBand;
    std::uint64_t order_ = 0;
    std::uint64_t sceneBits_ = 0;
    std::uint32_t runStart_ = 0;
    View sceneView_;
    Layer layer_;
    Vec2 halfScreen_{};
    float pixelRatio_ = 1;
    bool sceneViewMoves_ = false;
    bool viewMoves_ = false;
    bool ascending_ = true;
    bool open_ = false;
};

} // namespace hibana
