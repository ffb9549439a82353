#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace hibana::detail {

inline constexpr unsigned rowBits = 12;
/// The most rows in a chunk.
inline constexpr std::uint32_t mostRows = 1U << rowBits;

/// A set of one chunk's rows.
class RowSet {
public:
    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] bool contains(std::uint32_t row) const { return (words_[row / 64] & bit(row)) != 0; }

    /// The row must not be in the set.
    void insert(std::uint32_t row) {
        words_[row / 64] |= bit(row);
        ++size_;
    }
    /// Returns whether it was in the set.
    bool erase(std::uint32_t row) {
        const bool was = contains(row);
        words_[row / 64] &= ~bit(row);
        size_ -= was ? 1 : 0;
        return was;
    }

    /// The first row from `row` on that is in either set, or `end` if none comes before it.
    [[nodiscard]] static std::uint32_t firstInEither(const RowSet& a, const RowSet& b, std::uint32_t row,
                                                     std::uint32_t end) {
        for (row = a.size_ + b.size_ > 0 ? row : end; row < end; row = (row | 63U) + 1) {
            if (const std::uint64_t ahead = (a.words_[row / 64] | b.words_[row / 64]) >> (row % 64); ahead != 0) {
                row += static_cast<std::uint32_t>(std::countr_zero(ahead));
                break;
            }
        }
        return row < end ? row : end;
    }
    [[nodiscard]] std::uint32_t first(std::uint32_t row, std::uint32_t end) const {
        return firstInEither(*this, *this, row, end);
    }

private:
    static std::uint64_t bit(std::uint32_t row) { return std::uint64_t{1} << (row % 64); }

    std::uint32_t size_ = 0;
    std::array<std::uint64_t, mostRows / 64> words_{};
};

} // namespace hibana::detail
