#include "support/studio.hpp"

#include <hibana/ui.hpp>

namespace test {

using Item = Studio::Item;

Studio::Studio(Front front, AppBuilder builder)
    : app(builder.use<EcsPlugin>().use<UIManager>().build()), nodes_(front == Front::Nodes) {}

template <class T, class... Args>
NodeRef<T> Studio::addNode(const Place& place, Args&&... args) {
    const auto* parent = std::get_if<NodeRef<Node>>(&place.parent);
    NodeRef<T> node = (parent != nullptr ? **parent : scene.root()).add<T>(std::forward<Args>(args)...);
    node->setLocation(place.transform.location);
    node->setAngle(place.transform.angle);
    node->setScale(place.transform.scale);
    node->setZIndex(place.zIndex);
    node->setLayer(place.layer);
    node->setOpacity(place.opacity);
    return node;
}

template <class... Components>
Entity Studio::addEntity(const Place& place, Components... components) {
    const Entity entity = world.create(place.transform, ZIndex{place.zIndex}, place.layer,
                                       Visibility{.opacity = place.opacity}, std::move(components)...);
    if (const auto* parent = std::get_if<Entity>(&place.parent)) {
        world.add(entity, Parent{*parent});
    }
    return entity;
}

Item Studio::group(const Place& place) { return nodes_ ? Item(addNode<Container>(place)) : addEntity(place); }

Item Studio::sprite(const Texture& texture, const Place& place, Color tint, Flip flip) {
    if (!nodes_) {
        return addEntity(place, SpriteRenderer{.texture = texture, .tint = tint, .flip = flip});
    }
    auto node = addNode<Sprite>(place, texture);
    node->setTint(tint);
    node->setFlip(flip);
    return node;
}

Item Studio::nineSlice(const Texture& texture, const SliceBorders& borders, Vec2 size, const Place& place) {
    if (!nodes_) {
        return addEntity(place, NineSliceRenderer{texture, borders, size});
    }
    auto node = addNode<NineSliceSprite>(place, texture, borders);
    node->setSize(size);
    return node;
}

Item Studio::pie(const Texture& texture, const PieSlice& slice, const Place& place) {
    return nodes_ ? Item(addNode<PieSprite>(place, texture, slice)) : addEntity(place, PieRenderer{texture, slice});
}

Item Studio::warped(const Texture& texture, const Corners& corners, const Place& place) {
    return nodes_ ? Item(addNode<WarpedSprite>(place, texture, corners))
                  : addEntity(place, WarpedRenderer{texture, corners});
}

Item Studio::shape(const Shape& shape, const Place& place) {
    return nodes_ ? Item(addNode<ShapeNode>(place, shape)) : addEntity(place, ShapeRenderer{shape});
}

Item Studio::box(const Rect& box, Color fill, const Item& parent) {
    return shape(shapes::Rectangle{box, {.fill = fill}}, {.parent = parent});
}

Item Studio::tileMap(const TileGrid& tiles, const Place& place) {
    if (!nodes_) {
        return addEntity(place, TileMapRenderer{tiles});
    }
    return addNode<TileMap>(place, tiles);
}

Item Studio::trim(Vec2 size, const Place& place, float cornerRadius) {
    return nodes_ ? Item(addNode<TrimContainer>(place, size, cornerRadius))
                  : addEntity(place, Trim{{{}, size}, cornerRadius});
}

Item Studio::mask(const Texture& texture, MaskMode mode, const Place& place) {
    return nodes_ ? Item(addNode<MaskContainer>(place, texture, mode)) : addEntity(place, Mask{texture, mode});
}

Item Studio::target(const RenderTarget& target, std::optional<Color> clear, const Place& place) {
    return nodes_ ? Item(addNode<TargetContainer>(place, target, clear)) : addEntity(place, DrawInto{target, clear});
}

void Studio::shade(const Item& item, const Shading& shading) {
    if (!nodes_) {
        world.add(std::get<Entity>(item), shading);
        return;
    }
    Drawable& node = *std::get<NodeRef<Node>>(item).as<Drawable>();
    node.setBlendMode(shading.blend);
    node.setFlash(shading.flash);
    node.setMaterial(shading.material);
}

Texture Studio::texture(const Image& image, const TextureOptions& options) {
    return renderer.createTexture(image, options);
}

Image painted(Vec2i size, FunctionRef<Rgba(int, int)> colorAt) {
    Image image(size);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            image.at(x, y) = colorAt(x, y);
        }
    }
    return image;
}

double inkOf(const Image& image) {
    double sum = 0;
    for (const Rgba pixel : image.pixels()) {
        sum += pixel.r;
    }
    return sum / 255;
}

} // namespace test
