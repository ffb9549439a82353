#pragma once

#include <hibana/core/pinned.hpp>
#include <hibana/core/type_id.hpp>
#include <hibana/render/box_style.hpp>
#include <hibana/render/clip_area.hpp>
#include <hibana/render/detail/draw_list.hpp>
#include <hibana/render/draw_key.hpp>
#include <hibana/render/material.hpp>
#include <hibana/render/view.hpp>

#include <bit>

namespace hibana {

struct FrameTables;
struct GpuResources;

/// Names the trims, masks and target that drawing is inside, for one frame. The default is none.
enum class DrawScope : std::uint32_t {};

/// How a mask's alpha is used.
enum class MaskMode : std::uint8_t {
    /// Fades what it masks by its alpha.
    Alpha,
    /// Shows all where its alpha is at least a half, and nothing elsewhere.
    Hard,
};

/// Collects everything that one frame draws, from nodes, systems and plugins alike. It is open during the render
/// phase; drawing at any other time throws, and is what `Painter` is for.
///
/// Each call covers the box from (0, 0) to `size`, and `transform` places that box in the group's layer.
/// What is off screen or not finite is dropped.
class RenderQueue : Pinned {
public:
    /// In one frame. More throws.
    static constexpr std::size_t mostRedirects = 1024;

    ~RenderQueue();

    /// Starts a group, with the default shading. What is drawn until the next one stays together, in the order drawn.
    void beginGroup(const DrawKey& key, DrawScope scope = {}) {
        setScope(scope);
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
        const Affine shape = toPixels(transform.scaled(size));
        if (texture && reachesTarget(shape)) {
            push(shape, tint.bytes(), paintOf(texture));
        }
    }
    /// The same for callers that place things to the pixel. `shape` maps the unit square to the target's pixels.
    void drawInPixels(const Texture& texture, const Affine& shape, Rgba tint) {
        if (texture && reachesTarget(shape)) {
            push(shape, tint, paintOf(texture));
        }
    }
    /// The same for a few pieces that are in sight as a whole, so none is tested. Each has a finite `box`, which
    /// `toTarget` maps to the target's pixels, and `textureOf(piece)` gives a reference to its texture.
    void drawAllInPixels(const auto& pieces, const auto& textureOf, const Affine toTarget, Rgba tint) {
        while (room_ - list_.count < pieces.size()) {
            makeRoom();
        }
        detail::Quad* const first = list_.quads.data() + list_.count;
        detail::Quad* quad = first;
        std::uint64_t* orders = list_.orders.data() + list_.count;
        for (const std::uint64_t order = order_; const auto& piece : pieces) {
            if (const Texture& texture = textureOf(piece)) {
                const std::uint32_t paint = paintOf(texture);
                *quad++ = {toTarget.translated(piece.box.location).scaled(piece.box.size), tint, paint};
                *orders++ = order;
            }
        }
        list_.count += static_cast<std::size_t>(quad - first);
    }
    void drawBox(const BoxStyle& style, const Affine& transform, Vec2 size, float opacity = 1);

    /// Has the runner given to `Renderer::setRunner<Command>` called at this place in the order. Throws if there is
    /// none.
    template <class Command>
    void submit(Command command, const Affine& transform = {}) {
        submitErased(typeId<Command>(), std::make_shared<Command>(std::move(command)), transform);
    }

    /// Applies to what is drawn until the next group, scope or node.
    void setShading(const Shading& shading);

    // Each of these three enters a scope inside the current one. In `Node::onDraw`, it lasts for the descendants.

    /// Cuts what follows to the box. Throws past the limits in `ClipArea`.
    void trim(const Affine& transform, Vec2 size, float cornerRadius = 0);
    /// The same, and shows it only through the texture's alpha, stretched over the box.
    void mask(const Texture& texture, const Affine& transform, Vec2 size, MaskMode mode = MaskMode::Alpha);
    /// Sends what follows to `target`, which the box fills, and not to the screen. With no `clear` colour, the target
    /// keeps what it held.
    void redirect(const RenderTarget& target, const Affine& transform, Vec2 size,
                  std::optional<Color> clear = colors::transparent);

    /// The one that drawing is in now.
    [[nodiscard]] DrawScope scope() const { return scope_; }
    /// Goes to a scope of this frame, with the default shading.
    void setScope(DrawScope scope) {
        if (scope != scope_ || shaded_) [[unlikely]] {
            enter(scope);
        }
    }
    /// What the current scope lets the pointer reach: nothing, inside a target.
    [[nodiscard]] ClipArea clipArea() const;

    /// Whether any of the box would be seen, for skipping work before it is done.
    [[nodiscard]] bool isVisible(const Affine& transform, Vec2 size) const {
        return reachesTarget(toPixels(transform.scaled(size)));
    }
    /// A rectangle, in the coordinates that `transform` places, outside which nothing would be seen. Empty if nothing
    /// would be seen anywhere.
    [[nodiscard]] std::optional<Rect> visibleArea(const Affine& transform) const;
    /// Carries a transform on from the current group's layer to the target's pixels.
    [[nodiscard]] Affine toPixels(const Affine& transform) const {
        return viewMoves_ ? pixelView_.toScreen(transform) : transform;
    }

    /// The current group's key, as it will be sorted.
    [[nodiscard]] DrawKey key() const;
    /// Its `order` alone, and whether all else in it is as in a key that `key` gave for this scene. These are cheaper.
    [[nodiscard]] std::uint64_t groupOrder() const { return order_; }
    [[nodiscard]] bool isAtDepthOf(const DrawKey& key) const { return bandOf(key) == band_; }
    /// From the current group's layer to the screen, in logical pixels.
    [[nodiscard]] View view() const;
    /// The size of the screen in logical pixels.
    [[nodiscard]] Vec2 screenSize() const { return screenSize_; }
    /// Pixels of the picture to one logical pixel.
    [[nodiscard]] float pixelRatio() const { return pixelRatio_; }
    /// The game time for which the scene being drawn has run, in seconds.
    [[nodiscard]] double sceneTime() const { return scene_.time; }
    /// How many quads have been kept so far.
    [[nodiscard]] std::size_t quadCount() const { return list_.count; }

    /// For the host: what follows draws over everything so far. `scene.parallax` must last until the next call.
    void beginScene(const SceneView& scene);

private:
    friend class Pipeline;
    friend class QuadWriter;

    static constexpr std::uint32_t signBit = 0x80000000;
    /// No key packs to this, so the first group after it always starts a run.
    static constexpr detail::Band noBand{.major = 0, .minor = ~std::uint64_t{0}};

    explicit RenderQueue(GpuResources& gpu);

    void open(Vec2 screenSize, float pixelRatio, Vec2i pixelSize);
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

    /// False for NaN and infinity too.
    [[nodiscard]] bool reachesTarget(const Affine& shape) const {
        const auto overlaps = [&](int axis) {
            const float across = shape.axisX[axis];
            const float down = shape.axisY[axis];
            return std::abs(shape.origin[axis] + 0.5f * (across + down) - cullCenter_[axis]) -
                       0.5f * (std::abs(across) + std::abs(down)) <
                   cullReach_[axis];
        };
        return overlaps(0) && overlaps(1);
    }

    [[nodiscard]] std::uint32_t paintOf(const Texture& texture) {
        return texture.data_->stamp == stamp_ ? texture.data_->paint : addPaint(texture);
    }

    void push(const Affine& shape, Rgba color, std::uint32_t paint) {
        if (list_.count == room_) {
            makeRoom();
        }
        const std::size_t index = list_.count++;
        list_.orders[index] = order_;
        list_.quads[index] = {shape, color, paint};
    }

    void beginRun(detail::Band band, Layer layer);
    void endRun();
    void enter(DrawScope scope);
    void chooseView();
    void makeRoom();
    std::uint32_t addPaint(const Texture& texture);
    /// Keeps a texture alive until the frame has been drawn.
    void hold(const Texture& texture);
    void submitErased(TypeId type, std::shared_ptr<const void> command, const Affine& transform);
    void requireOpen() const {
        if (!open_) {
            throwClosed();
        }
    }
    [[noreturn]] static void throwClosed();

    detail::DrawList list_;
    /// How many quads fit; zero while closed, so that a late draw call lands in `makeRoom`.
    std::size_t room_ = 0;
    detail::Band band_ = noBand;
    std::uint64_t order_ = 0;
    std::uint64_t sceneBits_ = 0;
    /// Stands for the current scope and shading.
    std::uint64_t stamp_ = 1;
    View pixelView_;
    Vec2 cullCenter_{};
    Vec2 cullReach_{};
    DrawScope scope_{};
    std::uint32_t runStart_ = 0;
    Layer layer_;
    bool shaded_ = false;
    bool viewMoves_ = false;
    bool ascending_ = true;
    bool open_ = false;

    SceneView scene_;
    Vec2 screenSize_{};
    float pixelRatio_ = 1;
    GpuResources& gpu_;
    std::unique_ptr<FrameTables> tables_;
};

} // namespace hibana
