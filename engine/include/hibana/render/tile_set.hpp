#pragma once

#include <hibana/core/time.hpp>
#include <hibana/render/sprite_sheet.hpp>

namespace hibana {

/// One step of a tile's animation.
struct TileFrame {
    int id = 0;
    Seconds length{0.1};
};

/// What a tile does to `moveAndSlide`.
enum class Solidity : std::uint8_t {
    Solid,
    /// It stops only what comes down onto it.
    OneWay,
    Open,
};

/// What a tile shows, and where.
struct TilePicture {
    Texture texture{};
    /// Where it is drawn, from the bottom left corner of its cell's box. With none, it is stretched over that box.
    std::optional<Rect> box{};
};

/// The pictures of a tile map, numbered from 0. Copies are cheap, and independent.
class TileSet {
public:
    TileSet() = default;
    /// Each frame, under its own number.
    TileSet(const SpriteSheet& sheet);

    /// Returns the new tile's id. For `box`, see `TilePicture`; it throws unless that is finite.
    int add(Texture texture, const std::optional<Rect>& box = {});
    /// Makes every tile with this id show the frames in a loop. No frames end the animation. Throws on an unknown id,
    /// and on a length that is not above zero.
    void animate(int id, const std::vector<TileFrame>& frames);
    /// Every tile is solid at first. These throw on an unknown id.
    void setSolidity(int id, Solidity solidity);
    [[nodiscard]] Solidity solidity(int id) const { return entry(id).solidity; }

    /// Ids run from 0 to one less than this.
    [[nodiscard]] int count() const { return entries_ ? static_cast<int>(entries_->size()) : 0; }
    /// Throws unless there is a tile with this id.
    void require(int id) const {
        if (id < 0 || id >= count()) [[unlikely]] {
            throwUnknown(id);
        }
    }
    /// What the tile shows after `time` seconds. These throw on an unknown id.
    [[nodiscard]] const TilePicture& pictureAt(int id, double time) const {
        const Entry& tile = entry(id);
        return tile.steps.empty() ? tile.picture : frameAt(tile, time);
    }
    [[nodiscard]] const Texture& textureAt(int id, double time) const { return pictureAt(id, time).texture; }
    /// The furthest that any picture's `box` reaches from its corner, however it is turned. 0 if none has one.
    [[nodiscard]] float reach() const { return reach_; }

private:
    struct Step {
        std::size_t id = 0;
        /// Seconds into the loop.
        double end = 0;
    };
    struct Entry {
        TilePicture picture{};
        Solidity solidity = Solidity::Solid;
        std::vector<Step> steps{};
    };

    [[nodiscard]] const Entry& entry(int id) const {
        require(id);
        return (*entries_)[static_cast<std::size_t>(id)];
    }
    /// Stops sharing them first.
    [[nodiscard]] std::vector<Entry>& ownEntries();
    [[nodiscard]] const TilePicture& frameAt(const Entry& tile, double time) const;
    [[noreturn]] void throwUnknown(int id) const;

    std::shared_ptr<std::vector<Entry>> entries_;
    float reach_ = 0;
};

} // namespace hibana
