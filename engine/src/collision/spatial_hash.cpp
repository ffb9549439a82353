#include <hibana/collision/spatial_hash.hpp>
#include <hibana/core/error.hpp>
#include <hibana/core/scoped_value.hpp>

#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <utility>

namespace hibana::detail {

struct SpatialIndex::Entry {
    Vec2 low{};
    Vec2 high{};
    /// Of its cell. Several rows may share a bucket.
    std::int32_t row = 0;
    std::uint32_t item : 31 = 0;
    std::uint32_t round : 1 = 0;

    [[nodiscard]] Rect box() const { return {low, high - low}; }
    [[nodiscard]] Circle circle() const { return {(low + high) * 0.5f, (high.x - low.x) * 0.5f}; }
    [[nodiscard]] bool reaches(Vec2 from, Vec2 to) const {
        const float after = std::max(low.x - to.x, low.y - to.y);
        const float before = std::max(from.x - high.x, from.y - high.y);
        return std::max(after, before) < 0;
    }
    // These are for shapes whose bounds overlap.
    [[nodiscard]] bool meets(const Rect& other) const { return round == 0 || overlaps(circle(), other); }
    [[nodiscard]] bool meets(const Circle& other) const {
        return round != 0 ? overlaps(circle(), other) : overlaps(other, box());
    }
    [[nodiscard]] bool meets(const Entry& other) const {
        return other.round != 0 ? meets(other.circle()) : meets(other.box());
    }
};

/// A grid in which each shape is in the cell of its top left corner, and no shape is larger than a cell. The cells of
/// one row have buckets that follow each other, so a search reads one stretch of memory for each row.
class SpatialIndex::Level {
public:
    explicit Level(Vec2 cellSize) : cellSize_(cellSize), cellsPerUnit_(1.f / cellSize) {}

    [[nodiscard]] Vec2 cellSize() const { return cellSize_; }
    /// Its place among the levels, which must not depend on which was needed first.
    [[nodiscard]] std::pair<double, float> rank() const {
        return {double{cellSize_.x} * double{cellSize_.y}, cellSize_.x};
    }
    [[nodiscard]] std::span<const Entry> entries() const { return sorted_; }
    /// Around its entries, with a cell to spare.
    [[nodiscard]] Rect extent() const { return {lowest_ - cellSize_, highest_ - lowest_ + 2.f * cellSize_}; }

    void clear() {
        added_.clear();
        sorted_.clear();
    }
    void add(const Entry& entry) { added_.push_back(entry); }

    void sort() {
        if (sorted_.size() == added_.size()) {
            return;
        }
        measure();
        starts_.assign(std::size_t{mask_} + 3, 0);
        for (const Entry& entry : added_) {
            ++starts_[std::size_t{bucketOf(cellOf(entry.low))} + 2];
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        sorted_.resize(added_.size());
        for (const Entry& entry : added_) {
            const Vec2i cell = cellOf(entry.low);
            (sorted_[starts_[std::size_t{bucketOf(cell)} + 1]++] = entry).row = cell.y;
        }
    }

    /// Visits the entries whose bounds overlap the box from `low` to `high`.
    void search(Vec2 low, Vec2 high, const auto& visit) const {
        if (!sorted_.empty()) {
            searchCells(cellOf(low - largest_), cellOf(high), [&](const Entry& entry) {
                if (entry.reaches(low, high)) {
                    visit(entry);
                }
            });
        }
    }

    /// Visits each two of its own entries whose bounds overlap, from the one in the earlier row.
    void forEachPair(const auto& visit) const {
        for (const Entry& entry : sorted_) {
            searchCells({cellOf(entry.low - largest_).x, entry.row}, cellOf(entry.high), [&](const Entry& other) {
                if (other.reaches(entry.low, entry.high) &&
                    (other.row > entry.row || (other.row == entry.row && &other > &entry))) {
                    visit(entry, other);
                }
            });
        }
    }

private:
    static constexpr float farthestCell = 0x1p29f;

    void measure() {
        lowest_ = added_[0].low;
        highest_ = added_[0].high;
        largest_ = {};
        for (const Entry& entry : added_) {
            lowest_ = glm::min(lowest_, entry.low);
            highest_ = glm::max(highest_, entry.high);
            largest_ = glm::max(largest_, entry.high - entry.low);
        }
        largest_ *= 1.0001f; // Against rounding.
        mask_ = std::bit_ceil(static_cast<std::uint32_t>(2 * added_.size())) - 1;
        // Where the occupied cells fit in the table, no two share a bucket.
        const glm::dvec2 cells = glm::dvec2(cellOf(highest_) - cellOf(lowest_)) + 1.0;
        rowStep_ = cells.x * cells.y <= 4.0 * mask_
                       ? static_cast<std::uint32_t>(cells.x)
                       : 0x9E3779B1U >> static_cast<unsigned>(std::countl_zero(mask_)) | 1U;
    }

    [[nodiscard]] Vec2i cellOf(Vec2 point) const {
        const Vec2 cell = glm::clamp(point * cellsPerUnit_, -farthestCell, farthestCell);
        const Vec2i whole = cell;
        return whole - Vec2i{Vec2(whole).x > cell.x, Vec2(whole).y > cell.y};
    }
    [[nodiscard]] std::uint32_t bucketOf(Vec2i cell) const {
        return (static_cast<std::uint32_t>(cell.y) * rowStep_ + static_cast<std::uint32_t>(cell.x)) & mask_;
    }

    /// Visits once each entry of these cells, and perhaps others.
    void searchCells(Vec2i first, Vec2i last, const auto& visit) const {
        const Vec2i cells = last - first + 1;
        if (std::int64_t{cells.x} * cells.y > std::int64_t{mask_}) {
            std::ranges::for_each(sorted_, visit);
            return;
        }
        for (int row = first.y; row <= last.y && cells.x > 0; ++row) {
            const auto visitBuckets = [&](std::uint32_t from, std::uint32_t to) {
                for (std::uint32_t i = starts_[from], end = starts_[std::size_t{to} + 1]; i < end; ++i) {
                    if (sorted_[i].row == row) {
                        visit(sorted_[i]);
                    }
                }
            };
            const std::uint32_t from = bucketOf({first.x, row});
            const std::uint32_t to = bucketOf({last.x, row});
            visitBuckets(from, from <= to ? to : mask_);
            if (from > to) {
                visitBuckets(0, to);
            }
        }
    }

    Vec2 cellSize_;
    Vec2 cellsPerUnit_;
    Vec2 lowest_{};
    Vec2 highest_{};
    Vec2 largest_{};
    std::uint32_t mask_ = 0;
    std::uint32_t rowStep_ = 0;
    std::vector<Entry> added_;
    std::vector<Entry> sorted_;
    /// Where each bucket starts in `sorted_`.
    std::vector<std::uint32_t> starts_;
};

/// Brings the levels up to date, and keeps them from being changed.
class SpatialIndex::Search {
public:
    explicit Search(const SpatialIndex& index)
        : levels_(index.levels_), counted_(index.searches_, index.searches_ + 1) {
        for (Level& level : index.levels_) {
            level.sort();
        }
    }

    void around(const Rect& bounds, const auto& visit) const {
        if (const Vec2 end = bounds.end(); !std::isnan(end.x) && !std::isnan(end.y)) {
            for (const Level& level : levels_) {
                level.search(bounds.location, end, visit);
            }
        }
    }

    void overlapping(const auto& shape, const Rect& bounds, FunctionRef<void(std::uint32_t)> visit) const {
        around(bounds, [&](const Entry& entry) {
            if (entry.meets(shape)) {
                visit(entry.item);
            }
        });
    }

private:
    std::span<const Level> levels_;
    ScopedValue<int> counted_;
};

SpatialIndex::SpatialIndex(float cellSize) : cellSize_(cellSize) {
    if (!std::isnormal(cellSize) || cellSize < 0) {
        throw Error("a spatial hash's cells must be larger than zero, but they are ", cellSize);
    }
}

namespace {

void requireNoSearch(int searches) {
    if (searches > 0) {
        throw Error("a SpatialHash cannot be changed while it is being searched; note the change, and make it after");
    }
}

/// Each side is `finest` times a power of four. A long thin shape gets a long thin cell, because a square one would
/// hold very many such shapes that do not meet. Any other gets a square, which keeps the levels few.
Vec2 cellFitting(Vec2 size, float finest) {
    Vec2 cell(finest);
    while (cell.x < size.x) {
        cell.x *= 4;
    }
    while (cell.y < size.y) {
        cell.y *= 4;
    }
    const float longer = std::max(cell.x, cell.y);
    return longer > 4 * std::min(cell.x, cell.y) ? cell : Vec2(longer);
}

} // namespace

// A search belongs to the index that it began on, so none of these carries the count over.
SpatialIndex::SpatialIndex(const SpatialIndex& other) : cellSize_(other.cellSize_), levels_(other.levels_) {}

SpatialIndex::SpatialIndex(SpatialIndex&& other) noexcept
    : cellSize_(other.cellSize_), levels_(std::move(other.levels_)) {}

SpatialIndex& SpatialIndex::operator=(const SpatialIndex& other) {
    requireNoSearch(searches_);
    if (this != &other) {
        cellSize_ = other.cellSize_;
        levels_ = other.levels_;
    }
    return *this;
}

SpatialIndex& SpatialIndex::operator=(SpatialIndex&& other) noexcept(false) {
    requireNoSearch(searches_);
    cellSize_ = other.cellSize_;
    levels_ = std::move(other.levels_);
    return *this;
}

SpatialIndex::~SpatialIndex() = default;

void SpatialIndex::clear() {
    requireNoSearch(searches_);
    for (Level& level : levels_) {
        level.clear();
    }
}

void SpatialIndex::add(std::uint32_t item, const Rect& bounds, bool round) {
    requireNoSearch(searches_);
    const float side = std::max(bounds.size.x, bounds.size.y);
    if (!isFinite(bounds.end()) || std::min(bounds.size.x, bounds.size.y) < 0 || side > 1e30f) {
        return;
    }
    const Vec2 cell = cellFitting(bounds.size, cellSize_);
    auto level = std::ranges::find(levels_, cell, &Level::cellSize);
    if (level == levels_.end()) {
        Level added(cell);
        const auto place = std::ranges::upper_bound(levels_, added.rank(), {}, &Level::rank);
        level = levels_.insert(place, std::move(added));
    }
    level->add({bounds.location, bounds.end(), 0, item & 0x7FFFFFFFU, round ? 1U : 0U});
}

void SpatialIndex::query(const Rect& box, FunctionRef<void(std::uint32_t)> visit) const {
    Search(*this).overlapping(box, box, visit);
}

void SpatialIndex::query(const Circle& circle, FunctionRef<void(std::uint32_t)> visit) const {
    Search(*this).overlapping(circle, circle.bounds(), visit);
}

void SpatialIndex::forEachPair(FunctionRef<void(std::uint32_t, std::uint32_t)> visit) const {
    const Search search(*this);
    // The caller's data lies anywhere in memory. Visited in a batch, its cache misses overlap.
    std::array<std::pair<std::uint32_t, std::uint32_t>, 256> found{};
    std::size_t count = 0;
    const auto visitFound = [&] {
        for (const auto& [a, b] : std::span(found).first(std::exchange(count, 0))) {
            visit(a, b);
        }
    };
    const auto test = [&](const Entry& a, const Entry& b) {
        found[count] = {std::uint32_t{a.item}, std::uint32_t{b.item}};
        count += a.meets(b) ? 1U : 0U;
        if (count == found.size()) {
            visitFound();
        }
    };
    for (auto level = levels_.cbegin(); level != levels_.cend(); ++level) {
        level->forEachPair(test);
        for (auto larger = level + 1; larger != levels_.cend(); ++larger) {
            for (const Entry& entry : level->entries()) {
                larger->search(entry.low, entry.high, [&](const Entry& other) { test(entry, other); });
            }
        }
    }
    visitFound();
}

std::optional<SpatialIndex::Found> SpatialIndex::raycast(const Ray& ray,
                                                         FunctionRef<bool(std::uint32_t)> accepts) const {
    const Search search(*this);
    const Vec2 way = normalized(ray.direction);
    std::optional<Found> nearest;
    Ray left = ray;
    const auto test = [&](const Entry& entry) {
        const auto hit = entry.round != 0 ? hibana::raycast(left, entry.circle()) : hibana::raycast(left, entry.box());
        if (hit && (!nearest || hit->distance < left.length) && accepts(entry.item)) {
            nearest = {entry.item, *hit};
            left.length = hit->distance;
        }
    };
    for (const Level& level : levels_) {
        const Rect extent = level.extent();
        const std::optional<RayHit> entering = level.entries().empty() ? std::nullopt : hibana::raycast(left, extent);
        if (!entering) {
            continue;
        }
        // It searches a few cells at a time, unless there are fewer shapes than such pieces.
        const float piece = 3 * std::min(level.cellSize().x, level.cellSize().y);
        const float pieces = std::min(left.length - entering->distance, length(extent.size)) / piece;
        if (pieces >= static_cast<float>(level.entries().size())) {
            std::ranges::for_each(level.entries(), test);
            continue;
        }
        for (int i = 0; static_cast<float>(i) <= pieces; ++i) {
            const float along = static_cast<float>(i) * piece;
            if (entering->distance + along > left.length) {
                break;
            }
            const Vec2 from = entering->point + way * along;
            const Vec2 to = from + way * piece;
            level.search(glm::min(from, to) - piece / 64, glm::max(from, to) + piece / 64, test);
        }
    }
    return nearest;
}

} // namespace hibana::detail
