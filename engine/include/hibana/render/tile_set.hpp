#pragma once

#include <hibana/core/time.hpp>
#include <hibana/render/sprite_sheet.hpp>

namespace hibana {

struct TileFrame {
    int id = 0;
    Seconds length{0.1};
};

/// The pictures of a tile map, numbered from 0.
class TileSet {
public:
    TileSet() = default;
    /// Each frame, under its own number.
    TileSet(const SpriteSheet& sheet);

    /// Returns the new tile's id.
    int add(Texture texture);
    /// Makes every tile with this id show the frames in a loop. No frames end the animation. Throws on an unknown id,
    /// and on a length that is not above zero.
    void animate(int id, const std::vector<TileFrame>& frames);

    [[nodiscard]] int count() const { return static_cast<int>(entries_.size()); }
    /// Throws unless there is a tile with this id.
    void require(int id) const;
    /// What the tile shows after `time` seconds. Throws on an unknown id.
    [[nodiscard]] const Texture& textureAt(int id, double time) const {
        if (static_cast<std::size_t>(id) >= entries_.size()) {
            require(id);
        }
        const Entry& entry = entries_[static_cast<std::size_t>(id)];
        return entry.steps.empty() ? entry.texture : frameAt(entry, time);
    }

private:
    struct Step {
        std::size_t id = 0;
        /// Seconds into the loop.
        double end = 0;
    };
    struct Entry {
        Texture texture{};
        std::vector<Step> steps{};
    };

    [[nodiscard]] const Texture& frameAt(const Entry& entry, double time) const;

    std::vector<Entry> entries_;
};

} // namespace hibana
