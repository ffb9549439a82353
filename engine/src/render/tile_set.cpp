#include <hibana/core/error.hpp>
#include <hibana/render/tile_set.hpp>

#include <algorithm>

namespace hibana {

TileSet::TileSet(const SpriteSheet& sheet) {
    for (const Texture& frame : sheet.frames()) {
        add(frame);
    }
}

std::vector<TileSet::Entry>& TileSet::ownEntries() {
    if (entries_.use_count() != 1) {
        entries_ = std::make_shared<std::vector<Entry>>(entries_ ? *entries_ : std::vector<Entry>());
    }
    return *entries_;
}

int TileSet::add(Texture texture, const std::optional<Rect>& box) {
    if (box) {
        if (!isFinite(box->end())) {
            throw Error("a tile's box must be finite");
        }
        const float fromCorner = std::max(std::abs(box->location.x), std::abs(box->end().y));
        reach_ = std::max(reach_, fromCorner + length(box->size));
    }
    ownEntries().push_back({{std::move(texture), box}});
    return count() - 1;
}

void TileSet::throwUnknown(int id) const { throw Error("there is no tile ", id, " in a tile set of ", count()); }

void TileSet::setSolidity(int id, Solidity solidity) {
    require(id);
    ownEntries()[static_cast<std::size_t>(id)].solidity = solidity;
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
    ownEntries()[static_cast<std::size_t>(id)].steps = std::move(steps);
}

const TilePicture& TileSet::frameAt(const Entry& tile, double time) const {
    // A sum of frame times falls a hair short of where it should be as often as not.
    const double intoLoop = std::fmod(time + 1e-6, tile.steps.back().end);
    const auto step = std::ranges::upper_bound(tile.steps.begin(), tile.steps.end() - 1, intoLoop, {}, &Step::end);
    return (*entries_)[step->id].picture;
}

} // namespace hibana
