#include "render/gpu_resources.hpp"
#include "render/quad_writer.hpp"

#include <hibana/core/error.hpp>

#include <glm/common.hpp>

#include <algorithm>
#include <limits>

// The queue's trims, masks and redirects, and what can be seen inside them.

namespace hibana {
namespace {

/// Pixels of room for the soft edge of a shape.
constexpr float cullMargin = 1;

bool isEmpty(const Rect& bounds) { return bounds.size.x <= 0 || bounds.size.y <= 0; }

/// Whether its sides are level to within a small part of a pixel, as after any number of quarter turns.
bool isUpright(const Affine& shape) {
    constexpr float slack = 1.f / 64;
    const auto isLevel = [](Vec2 side) { return std::min(std::abs(side.x), std::abs(side.y)) < slack; };
    return isLevel(shape.axisX) && isLevel(shape.axisY);
}

/// The pixels whose centres are within `margin` of the area, as a sprite would cover them.
Rect pixelsIn(const Rect& area, float margin) {
    const Vec2 low = glm::ceil(area.location - margin - 0.5f);
    return {low, glm::ceil(area.end() + margin - 0.5f) - low};
}

/// Puts a clip inside those that the scope has.
void addClip(FrameTables& tables, Scope& scope, Clip clip) {
    DrawSettings settings = tables.settings[scope.settings];
    std::size_t alike = 0;
    tables.forEachClip(settings.clip,
                       [&](const Clip& outer) { alike += outer.mask.has_value() == clip.mask.has_value() ? 1U : 0U; });
    if (const std::size_t limit = clip.mask ? ClipArea::mostMasks : ClipArea::mostTurned; alike == limit) {
        throw Error(clip.mask ? "masks" : "turned or rounded trims", " are nested more than ", limit,
                    " deep; draw the inner ones into a render target");
    }
    clip.outer = settings.clip;
    settings.clip = append(tables.clips, clip);
    scope.settings = append(tables.settings, settings);
}

} // namespace

void RenderQueue::trim(const Affine& transform, Vec2 size, float cornerRadius) {
    requireOpen();
    Scope inner = tables_->scopes[static_cast<std::size_t>(scope_)];
    const Affine shape = toPixels(transform.scaled(size));
    const float radius = fittedToBox(cornerRadius, size);
    const bool soft = radius > 0 || !isUpright(shape);
    const Rect area = shape.bounds({1, 1});
    inner.bounds = inner.bounds.intersected(pixelsIn(area, soft ? 0.5f : 0));
    if (!shape.inverse() || !isFinite(area.end()) || isEmpty(inner.bounds)) {
        inner.bounds = {};
    }
    inner.trimmed = true;
    inner.stamp = gpu_.textures.nextStamp();
    if (soft && !isEmpty(inner.bounds)) {
        addClip(*tables_, inner, {.shape = shape, .size = glm::abs(size), .cornerRadius = radius});
    }
    enter(DrawScope{append(tables_->scopes, inner)});
}

void RenderQueue::mask(const Texture& texture, const Affine& transform, Vec2 size, MaskMode mode) {
    trim(transform, size);
    if (Scope& inner = tables_->scopes.back(); texture && !isEmpty(inner.bounds)) {
        addClip(*tables_, inner,
                {.shape = toPixels(transform.scaled(size)),
                 .mask = gpu_.textures.bindingOf(texture, TextureStore::Reach::Anywhere),
                 .mode = mode});
        hold(texture);
    }
}

void RenderQueue::redirect(const RenderTarget& target, const Affine& transform, Vec2 size, std::optional<Color> clear) {
    requireOpen();
    if (tables_->passes.size() > mostRedirects) {
        throw Error("a frame draws into more than ", mostRedirects, " render targets; hide those that are unchanged");
    }
    const GpuTexture texture = gpu_.textures.bindingOf(target, TextureStore::Reach::Shown).texture;
    hold(target);
    const std::uint32_t pass = append(tables_->passes, {texture, {{}, target.size()}, clear, key()});
    const std::optional<Affine> lens = Affine{transform.axisX, transform.axisY}.scaled(size / target.size()).inverse();
    enter(DrawScope{append(tables_->scopes, {.bounds = {{}, lens ? target.size() : Vec2{}},
                                             .settings = append(tables_->settings, {.pass = pass}),
                                             .view = View{transform.origin, lens.value_or(Affine{})},
                                             .stamp = gpu_.textures.nextStamp()})});
}

void RenderQueue::enter(DrawScope scope) {
    requireOpen();
    if (static_cast<std::size_t>(scope) >= tables_->scopes.size()) {
        throw Error("a DrawScope was used after its frame");
    }
    const Scope& entered = tables_->scopes[static_cast<std::size_t>(scope)];
    scope_ = scope;
    shaded_ = false;
    stamp_ = entered.stamp;
    cullCenter_ = entered.bounds.center();
    cullReach_ = isEmpty(entered.bounds) ? Vec2(-std::numeric_limits<float>::infinity())
                                         : entered.bounds.size * 0.5f + cullMargin;
    chooseView();
}

void RenderQueue::chooseView() {
    if (const std::optional<View>& own = tables_->scopes[static_cast<std::size_t>(scope_)].view) {
        pixelView_ = *own;
    } else {
        pixelView_ = view();
        pixelView_.lens = Affine{}.scaled(Vec2(pixelRatio_)) * pixelView_.lens;
    }
    viewMoves_ = pixelView_ != View{};
}

ClipArea RenderQueue::clipArea() const {
    requireOpen();
    const Scope& scope = tables_->scopes[static_cast<std::size_t>(scope_)];
    ClipArea area;
    if (!scope.view) {
        const Affine toLogical = Affine{}.scaled(Vec2(1 / pixelRatio_));
        area.upright = {scope.bounds.location / pixelRatio_, scope.bounds.size / pixelRatio_};
        tables_->forEachClip(tables_->settings[scope.settings].clip, [&](const Clip& clip) {
            if (!clip.mask) {
                area.turned.at(area.turnedCount++) = toLogical * clip.shape;
            }
        });
    }
    return area;
}

std::optional<Rect> RenderQueue::visibleArea(const Affine& transform) const {
    const std::optional<Affine> toLocal = toPixels(transform).inverse();
    if (!toLocal || cullReach_.x < 0) {
        return std::nullopt;
    }
    // One more margin covers text that moves to a whole pixel; the last term covers rounding far from the origin.
    const Vec2 reach = cullReach_ + cullMargin;
    const Rect area = toLocal->translated(cullCenter_ - reach).bounds(2.f * reach);
    return area.grown(1e-6f * (std::abs(area.location.x) + std::abs(area.location.y)));
}

} // namespace hibana
