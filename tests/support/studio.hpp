#pragma once

#include "support/support.hpp"

#include <hibana/ecs.hpp>

#include <variant>

namespace test {

enum class Front : std::uint8_t { Nodes, Entities };

/// A drawing app in which the same calls build either nodes or entities.
class Studio {
public:
    /// A node or an entity. The default stands for the root.
    using Item = std::variant<std::monostate, NodeRef<Node>, Entity>;

    /// Where a new item goes.
    struct Place {
        Transform transform{};
        Item parent{};
        int zIndex = 0;
        Layer layer{};
        float opacity = 1;
    };

    explicit Studio(Front front, Vec2i size = {200, 200}) : Studio(front, drawingApp(size)) {}
    Studio(Front front, AppBuilder builder);

    Item group(const Place& place);
    Item sprite(const Texture& texture, const Place& place, Color tint = {}, Flip flip = {});
    Item nineSlice(const Texture& texture, const SliceBorders& borders, Vec2 size, const Place& place);
    Item pie(const Texture& texture, const PieSlice& slice, const Place& place);
    Item warped(const Texture& texture, const Corners& corners, const Place& place);
    Item shape(const Shape& shape, const Place& place);
    Item box(const Rect& box, Color fill, const Item& parent = {});
    Item tileMap(const TileGrid& tiles, const Place& place);
    Item trim(Vec2 size, const Place& place, float cornerRadius = 0);
    Item mask(const Texture& texture, MaskMode mode, const Place& place);
    Item target(const RenderTarget& target, std::optional<Color> clear, const Place& place);
    void shade(const Item& item, const Shading& shading);

    [[nodiscard]] Texture texture(const Image& image, const TextureOptions& options = {});
    [[nodiscard]] Image frame() { return nextFrame(app); }

    App app;
    Scene& scene = sceneOf(app);
    World& world = app.get<EcsPlugin>().world();
    Renderer& renderer = app.get<Renderer>();

private:
    template <class T, class... Args>
    NodeRef<T> addNode(const Place& place, Args&&... args);
    template <class... Components>
    Entity addEntity(const Place& place, Components... components);

    bool nodes_;
};

/// An image whose pixel at (x, y) is `colorAt(x, y)`.
[[nodiscard]] Image painted(Vec2i size, FunctionRef<Rgba(int, int)> colorAt);
/// The sum of the red channel, in whole pixels.
[[nodiscard]] double inkOf(const Image& image);

} // namespace test

/// Runs the test case once for nodes and once for entities.
#define EACH_FRONT GENERATE(test::Front::Nodes, test::Front::Entities)
