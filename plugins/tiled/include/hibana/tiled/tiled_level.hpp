#pragma once

#include <hibana/collision/slide.hpp>
#include <hibana/core/utf8_path.hpp>
#include <hibana/scene/drawable.hpp>
#include <hibana/tiled/tiled_plugin.hpp>

namespace hibana {

/// A node that shows a map: its tiles, images, and tile and text objects. It has a copy of the layers, which the game
/// may change. Each layer draws at its own `zIndex` plus that of the node's group, so nodes and entities can go between
/// them.
class TiledLevel : public Drawable {
public:
    /// From a loaded map, or from the path of one.
    explicit TiledLevel(TiledMap map);
    TiledLevel(TiledPlugin& tiled, const FilePath& path) : TiledLevel(tiled.map(path)) {}
    ~TiledLevel() override;

    /// Hot reload has changed the map, and the layers have its tiles and objects. What the game spawned is as it was,
    /// and so are the settings of layers that it changed.
    Signal<> reloaded;

    /// The map as it was loaded, without the game's changes.
    [[nodiscard]] const TiledMap& map() const { return map_; }
    /// The first of that name. It lasts as long as the node. If there is none it throws, listing those that there are.
    [[nodiscard]] TiledLayer& mapLayer(std::string_view name);

    /// Calls `make` with each of the map's objects of this class, and leaves drawing those to the game.
    void spawn(std::string_view className, FunctionRef<void(const TiledObject&)> make);
    /// `hibana::moveAndSlide` against a tile layer, where the node shows it. Throws if that is scaled or turned.
    [[nodiscard]] Slide moveAndSlide(std::string_view layerName, const Rect& box, Vec2 motion,
                                     bool dropsThrough = false);

    /// Turned off, every layer moves with the camera.
    void setParallax(bool on) { parallax_ = on; }

    [[nodiscard]] Rect box() const override { return map_.bounds(); }
    void onDraw(RenderQueue& queue, const RenderState& state) override;
    void onAssetsReloaded() override;

private:
    class ShownLayer;

    void copyLayers();
    [[nodiscard]] bool isShown(const TiledLayer& layer) const;

    TiledMap map_;
    std::size_t revision_ = 0;
    std::vector<std::unique_ptr<ShownLayer>> layers_;
    /// Those that a reload took from the map. They are empty.
    std::vector<std::unique_ptr<ShownLayer>> lost_;
    std::vector<std::string> spawned_;
    bool parallax_ = true;
};

} // namespace hibana
