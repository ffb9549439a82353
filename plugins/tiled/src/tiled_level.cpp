#include <hibana/render/render_queue.hpp>
#include <hibana/text/text_block.hpp>
#include <hibana/tiled/tiled_level.hpp>

#include <glm/common.hpp>

#include <algorithm>
#include <map>

namespace hibana {

/// A layer, with what it takes to draw it.
class TiledLevel::ShownLayer {
public:
    TiledLayer layer;

    /// Takes all that the map says, but for the settings that the game has changed.
    void follow(const TiledLayer& fresh) {
        const TiledLayer old = std::exchange(layer, fresh);
        const auto keep = [&](auto TiledLayer::* setting) {
            if (authored_ != nullptr && old.*setting != authored_->*setting) {
                layer.*setting = old.*setting;
            }
        };
        keep(&TiledLayer::visible);
        keep(&TiledLayer::zIndex);
        keep(&TiledLayer::location);
        keep(&TiledLayer::tint);
        keep(&TiledLayer::parallax);
        authored_ = &fresh;
    }

    void drawImage(RenderQueue& queue, const Affine& transform, const Color& tint) {
        const std::optional<Rect> visible = queue.visibleArea(transform);
        if (!layer.image || !visible) {
            return;
        }
        const auto repeatsBothWays = [](const TiledLayer& each) { return each.repeatsX && each.repeatsY; };
        if (repeatsBothWays(layer) && repeatsBothWays(*authored_) && layer.image == authored_->image) {
            drawWrapped(queue, transform, tint, *visible);
            return;
        }
        // Copies are the tiles of a grid, so that there are no seams between them. A texture that wraps would blend
        // its opposite edges along the side that does not repeat.
        constexpr float mostCopies = 2048;
        const Vec2 size = layer.image.size();
        const Vec2 repeats{layer.repeatsX, layer.repeatsY};
        const Vec2 spanned = glm::ceil(visible->size / size);
        const Vec2i wanted = Vec2{std::fmin(spanned.x, mostCopies), std::fmin(spanned.y, mostCopies)} * repeats + 1.f;
        if (wanted != copyCount_ || copies_.tileSet().textureAt(0, 0) != layer.image || copies_.cellSize() != size) {
            TileSet one;
            one.add(layer.image);
            copies_ = TileGrid(one);
            copies_.fill({{}, copyCount_ = wanted}, {0});
        }
        copies_.draw(queue, transform.translated(glm::floor(visible->location / size) * repeats * size), tint);
    }

    void drawObjects(RenderQueue& queue, const Affine& transform, const Color& tint, const TiledLevel& level) {
        const TileSet& tiles = level.map_.tileSet();
        std::size_t textCount = 0;
        for (const TiledObject& object : layer.objects) {
            if (!object.visible || object.shape < TiledShape::Tile ||
                std::ranges::find(level.spawned_, object.className) != level.spawned_.end()) {
                continue;
            }
            const Affine placed = transform * object.affine();
            if (object.shape == TiledShape::Tile) {
                queue.drawTexture(tiles.textureAt(object.tile.id, queue.sceneTime()),
                                  placed * object.tile.shapeIn(object.box), {1, 1}, tint);
                continue;
            }
            TextBlock& text =
                textCount < texts_.size() ? texts_[textCount] : texts_.emplace_back(level.services().get<Typesetter>());
            ++textCount;
            text.setText(object.text);
            text.setStyle(object.textStyle);
            text.setBox(object.box.size);
            text.draw(queue, placed, tint.a);
        }
    }

private:
    /// As one quad, for an image that was loaded to repeat.
    void drawWrapped(RenderQueue& queue, const Affine& transform, const Color& tint, const Rect& visible) {
        constexpr float mostCopies = 0x1p20f;
        const Vec2 size = layer.image.size();
        const Vec2 spanned = glm::ceil(visible.size / size) + 1.f;
        const Vec2 covered = Vec2{std::fmin(spanned.x, mostCopies), std::fmin(spanned.y, mostCopies)} * size;
        if (wrapped_.size() != covered || wrapped_.whole() != layer.image || wrappedImageSize_ != size) {
            wrapped_ = layer.image.region({{}, covered});
            wrappedImageSize_ = size;
        }
        queue.drawTexture(wrapped_, transform.translated(glm::floor(visible.location / size) * size), covered, tint);
    }

    const TiledLayer* authored_ = nullptr;
    Texture wrapped_;
    /// Hot reload may change it.
    Vec2 wrappedImageSize_{};
    TileGrid copies_;
    Vec2i copyCount_{};
    std::vector<TextBlock> texts_;
};

TiledLevel::TiledLevel(TiledMap map) : map_(std::move(map)) { copyLayers(); }

TiledLevel::~TiledLevel() = default;

void TiledLevel::copyLayers() {
    // The game may hold on to a layer, so each is made anew where it was.
    std::multimap<std::string, std::unique_ptr<ShownLayer>> old;
    for (auto* list : {&layers_, &lost_}) {
        for (std::unique_ptr<ShownLayer>& shown : std::exchange(*list, {})) {
            std::string name = shown->layer.name;
            old.emplace(std::move(name), std::move(shown));
        }
    }
    for (const TiledLayer& layer : map_.layers()) {
        const auto same = old.lower_bound(layer.name);
        const bool known = same != old.end() && same->first == layer.name;
        layers_.push_back(known ? std::move(old.extract(same).mapped()) : std::make_unique<ShownLayer>());
        layers_.back()->follow(layer);
    }
    for (auto& [name, shown] : old) {
        shown->layer.tiles.clear();
        shown->layer.objects.clear();
        lost_.push_back(std::move(shown));
    }
    revision_ = map_.revision();
}

void TiledLevel::onAssetsReloaded() {
    if (revision_ != map_.revision()) {
        copyLayers();
        reloaded.emit();
    }
}

TiledLayer& TiledLevel::mapLayer(std::string_view name) {
    for (const auto* list : {&layers_, &lost_}) {
        for (const std::unique_ptr<ShownLayer>& shown : *list) {
            if (shown->layer.name == name) {
                return shown->layer;
            }
        }
    }
    throw Error("the level has no layer \"", name, "\"; it has ",
                commaList(layers_, [](const auto& each) { return each->layer.name; }));
}

void TiledLevel::spawn(std::string_view className, FunctionRef<void(const TiledObject&)> make) {
    if (std::ranges::find(spawned_, className) == spawned_.end()) {
        spawned_.emplace_back(className);
    }
    for (const TiledLayer& layer : map_.layers()) {
        for (const TiledObject& object : layer.objects) {
            if (object.className == className) {
                make(object);
            }
        }
    }
}

Slide TiledLevel::moveAndSlide(std::string_view layerName, const Rect& box, Vec2 motion, bool dropsThrough) {
    const TiledLayer& solid = mapLayer(layerName);
    if (solid.kind != TiledLayerKind::Tiles) {
        throw Error("moveAndSlide needs a tile layer, and \"", layerName, "\" is not one");
    }
    const Affine placed = worldTransform();
    if (placed != Affine{.origin = placed.origin}) {
        throw Error("moveAndSlide needs a level that is neither scaled nor turned; zoom the camera instead");
    }
    return hibana::moveAndSlide(solid.tiles, box, motion, {placed.origin + solid.location, dropsThrough});
}

bool TiledLevel::isShown(const TiledLayer& layer) const {
    return layer.visible && (!layer.group || isShown(layers_.at(*layer.group)->layer));
}

void TiledLevel::onDraw(RenderQueue& queue, const RenderState& state) {
    const std::optional<Rect> visible = queue.visibleArea(state.transform);
    if (!visible) {
        return;
    }
    const Vec2 fromOrigin = parallax_ ? visible->center() - map_.parallaxOrigin() : Vec2{};
    const DrawKey own = queue.key();
    const DrawScope scope = queue.scope();
    for (const std::unique_ptr<ShownLayer>& shown : layers_) {
        const TiledLayer& layer = shown->layer;
        if (!isShown(layer)) {
            continue;
        }
        DrawKey key = own;
        key.zIndex =
            static_cast<int>(std::clamp<std::int64_t>(std::int64_t{own.zIndex} + layer.zIndex, INT32_MIN, INT32_MAX));
        queue.beginGroup(key, scope);
        applyShading(queue);
        const Affine placed = state.transform.translated(layer.location + fromOrigin * (1.f - layer.parallax));
        const Color tint = layer.tint.faded(state.opacity);
        layer.tiles.draw(queue, placed, tint);
        shown->drawImage(queue, placed, tint);
        shown->drawObjects(queue, placed, tint, *this);
    }
    queue.beginGroup(own, scope);
}

} // namespace hibana
