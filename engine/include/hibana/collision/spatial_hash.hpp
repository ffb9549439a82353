#pragma once

#include <hibana/collision/overlap.hpp>
#include <hibana/core/function_ref.hpp>

#include <cstdint>
#include <vector>

namespace hibana {

namespace detail {

/// Finds boxes and circles by place. It knows each by the number that it was added with.
class SpatialIndex {
public:
    struct Found {
        std::uint32_t item = 0;
        RayHit hit{};
    };

    explicit SpatialIndex(float cellSize);
    SpatialIndex(const SpatialIndex& other);
    SpatialIndex(SpatialIndex&& other) noexcept;
    SpatialIndex& operator=(const SpatialIndex& other);
    SpatialIndex& operator=(SpatialIndex&& other) noexcept(false);
    ~SpatialIndex();

    void clear();
    void add(std::uint32_t item, const Rect& box) { add(item, box, false); }
    void add(std::uint32_t item, const Circle& circle) { add(item, circle.bounds(), true); }

    void query(const Rect& box, FunctionRef<void(std::uint32_t)> visit) const;
    void query(const Circle& circle, FunctionRef<void(std::uint32_t)> visit) const;
    void forEachPair(FunctionRef<void(std::uint32_t, std::uint32_t)> visit) const;
    [[nodiscard]] std::optional<Found> raycast(const Ray& ray, FunctionRef<bool(std::uint32_t)> accepts) const;

private:
    struct Entry;
    class Level;
    class Search;

    void add(std::uint32_t item, const Rect& bounds, bool round);

    float cellSize_;
    mutable int searches_ = 0;
    /// One for each size of cell that a shape has needed, by the area of that.
    mutable std::vector<Level> levels_;
};

} // namespace detail

/// Finds what is near among many moving things. In each step, clear it, insert everything, and then ask. Each shape
/// carries a `T`, such as an `Entity`. Once it has grown it does not allocate, and the same calls give the same order.
///
/// A visitor may search again, but changing the hash from one throws.
template <class T>
class SpatialHash {
public:
    /// A hit, with the value of the shape that was hit.
    struct Hit : RayHit {
        T value{};
    };

    /// It is fastest with cells a little larger than most shapes, and takes shapes of any size. Throws unless the size
    /// is finite and above zero.
    explicit SpatialHash(float cellSize) : index_(cellSize) {}

    /// Keeps its memory.
    void clear() {
        index_.clear();
        values_.clear();
    }
    /// A shape that is not finite, or of negative size, is never found.
    void insert(T value, const Rect& box) { add(std::move(value), box); }
    void insert(T value, const Circle& circle) { add(std::move(value), circle); }
    [[nodiscard]] std::size_t size() const { return values_.size(); }

    /// Calls `visit(value)` for each shape that overlaps this one.
    void query(const Rect& box, auto&& visit) const { search(box, visit); }
    void query(const Circle& circle, auto&& visit) const { search(circle, visit); }
    /// Calls `visit(a, b)` once for each two that overlap.
    void forEachPair(auto&& visit) const {
        index_.forEachPair([&](std::uint32_t a, std::uint32_t b) { visit(values_[a], values_[b]); });
    }
    /// The nearest shape that the ray meets, among those for which `accepts(value)` holds.
    [[nodiscard]] std::optional<Hit> raycast(const Ray& ray, auto&& accepts) const {
        const auto found = index_.raycast(ray, [&](std::uint32_t item) { return accepts(values_[item]); });
        return found ? std::optional(Hit{found->hit, values_[found->item]}) : std::nullopt;
    }
    [[nodiscard]] std::optional<Hit> raycast(const Ray& ray) const {
        return raycast(ray, [](const T&) { return true; });
    }

private:
    void add(T&& value, const auto& shape) {
        index_.add(static_cast<std::uint32_t>(values_.size()), shape);
        values_.push_back(std::move(value));
    }
    void search(const auto& shape, auto& visit) const {
        index_.query(shape, [&](std::uint32_t item) { visit(values_[item]); });
    }

    detail::SpatialIndex index_;
    std::vector<T> values_;
};

} // namespace hibana
