#include <hibana/core/error.hpp>
#include <hibana/render/tile_set.hpp>

#include <algorithm>

namespace hibana {

TileSet::TileSet(const SpriteSheet& sheet) {
    for (const Texture& frame : sheet.frames()) {
        add(frame);
    }
}

int TileSet::add(Texture texture) {
    entries_.push_back({std::move(texture)});
    return count() - 1;
}

void TileSet::require(int id) const {
    if (id < 0 || id >= count()) {
        throw Error("there is no tile ", id, " in a tile set of ", count());
    }
}

void TileSet::animate(int id, const std::vector<TileFrame>& frames) {
    require(id);
    std::vector<Step> steps;
    double end = 0;
    for (const auto& [shown, length] : frames) {
        require(shown);
        if (!std::isnormal(length.count()) || length.count() < 0) {
            throw Error("a frame of tile ", id, " must last longer than zero, but it lasts ", length.count(), " s");
        }
        steps.push_back({static_cast<std::size_t>(shown), end += length.count()});
    }
    entries_[static_cast<std::size_t>(id)].steps = std::move(steps);
}

const Texture& TileSet::frameAt(const Entry& entry, double time) const {
    // A sum of frame times falls a hair short of where it should be as often as not.
    const double intoLoop = std::fmod(time + 1e-6, entry.steps.back().end);
    return entries_[std::ranges::upper_bound(entry.steps.begin(), entry.steps.end() - 1, intoLoop, {}, &Step::end)->id]
        .texture;
}

} // namespace hibana
