#include <hibana/collision/slide.hpp>
#include <hibana/core/error.hpp>

#include <algorithm>
#include <limits>

namespace hibana {
namespace {

/// A box's progress along one axis. Which cells it is in is kept in whole numbers, so that rounding can neither catch
/// it on a seam nor let it through a corner.
class Travel {
public:
    Travel(float location, float size, float motion, float gridLocation, float cellSize)
        : cellSize_(cellSize), origin_(gridLocation), low_(location), size_(size), motion_(motion),
          // A float may lie a little past the edge that it was put against.
          slack_(std::min((std::abs(low_) + size_) * 0x1p-22 + 0x1p-10, std::min(cellSize_, size_) / 4)),
          lead_(motion > 0 ? lastCell(low_) : firstCell(low_)) {}

    [[nodiscard]] int direction() const { return motion_ > 0 ? 1 : -1; }
    [[nodiscard]] int nextCell() const { return lead_ + direction(); }
    [[nodiscard]] bool isStopped() const { return stopped_; }

    /// The share of the move after which its leading edge reaches the next cell.
    [[nodiscard]] double nextCrossing() const {
        return stopped_ || motion_ == 0 ? std::numeric_limits<double>::infinity() : (lowAtContact() - low_) / motion_;
    }
    void cross() { lead_ = nextCell(); }
    void stop() {
        low_ = lowAtContact();
        stopped_ = true;
    }

    [[nodiscard]] double lowAt(double share) const { return stopped_ ? low_ : low_ + motion_ * share; }
    /// The first and last cell that it is in.
    [[nodiscard]] std::pair<int, int> cellsAt(double share) const {
        const double low = lowAt(std::max(share, 0.0));
        return motion_ > 0 ? std::pair(std::min(firstCell(low), lead_), lead_)
                           : std::pair(lead_, std::max(lastCell(low), lead_));
    }

private:
    [[nodiscard]] int cellAt(double place) const { return static_cast<int>(std::floor((place - origin_) / cellSize_)); }
    [[nodiscard]] int firstCell(double low) const { return cellAt(low + slack_); }
    [[nodiscard]] int lastCell(double low) const { return cellAt(low + size_ - slack_); }
    [[nodiscard]] double lowAtContact() const {
        return origin_ + (motion_ > 0 ? (lead_ + 1) * cellSize_ - size_ : lead_ * cellSize_);
    }

    double cellSize_;
    double origin_;
    double low_;
    double size_;
    double motion_;
    double slack_;
    int lead_;
    bool stopped_ = false;
};

void checkMove(const TileGrid& tiles, const Rect& box, Vec2 motion, Vec2 gridLocation) {
    if (tiles.layout().shape != GridShape::Orthogonal) {
        throw Error("a box collides only with an orthogonal grid");
    }
    const auto within = [&tiles](Vec2 offset, float cells) {
        const Vec2 most = tiles.cellSize() * cells;
        return std::abs(offset.x) <= most.x && std::abs(offset.y) <= most.y;
    };
    if (!within(motion, Slide::longest) || !within(box.size, Slide::longest) || box.size.x <= 0 || box.size.y <= 0 ||
        !within(box.location - gridLocation, 0x1p30f)) {
        throw Error("cannot move a box of ", box.size.x, "x", box.size.y, " at ", box.location.x, ",", box.location.y,
                    " by ", motion.x, ",", motion.y,
                    "; all must be finite, the size above zero, and it and the motion at most ", Slide::longest,
                    " cells");
    }
}

bool blocks(const TileGrid& tiles, Vec2i cell, bool lands) {
    const Tile tile = tiles.at(cell);
    const Solidity solidity = tile ? tiles.tileSet().solidity(tile.id) : Solidity::Open;
    return solidity == Solidity::Solid || (solidity == Solidity::OneWay && lands);
}

} // namespace

bool overlaps(const Rect& box, const TileGrid& tiles) {
    checkMove(tiles, box, {}, {});
    const auto cellsOn = [&](int axis) {
        return Travel(box.location[axis], box.size[axis], 0, 0, tiles.cellSize()[axis]).cellsAt(0);
    };
    for (auto [y, lastY] = cellsOn(1); y <= lastY; ++y) {
        for (auto [x, lastX] = cellsOn(0); x <= lastX; ++x) {
            if (tiles.at({x, y})) {
                return true;
            }
        }
    }
    return false;
}

Slide moveAndSlide(const TileGrid& tiles, const Rect& box, Vec2 motion, const SlideOptions& options) {
    checkMove(tiles, box, motion, options.gridLocation);
    Travel x(box.location.x, box.size.x, motion.x, options.gridLocation.x, tiles.cellSize().x);
    Travel y(box.location.y, box.size.y, motion.y, options.gridLocation.y, tiles.cellSize().y);
    for (;;) {
        const bool vertical = y.nextCrossing() <= x.nextCrossing();
        Travel& moving = vertical ? y : x;
        const double share = moving.nextCrossing();
        if (share > 1) {
            break;
        }
        const bool lands = vertical && motion.y > 0 && !options.dropsThrough;
        bool blocked = false;
        for (auto [cell, last] = (vertical ? x : y).cellsAt(share); cell <= last && !blocked; ++cell) {
            blocked = blocks(tiles, vertical ? Vec2i{cell, y.nextCell()} : Vec2i{x.nextCell(), cell}, lands);
        }
        if (blocked) {
            moving.stop();
        } else {
            moving.cross();
        }
    }
    return {.box = {{x.lowAt(1), y.lowAt(1)}, box.size},
            .onFloor = y.isStopped() && motion.y > 0,
            .onCeiling = y.isStopped() && motion.y < 0,
            .onLeftWall = x.isStopped() && motion.x < 0,
            .onRightWall = x.isStopped() && motion.x > 0};
}

} // namespace hibana
