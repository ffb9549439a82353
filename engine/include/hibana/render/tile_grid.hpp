#pragma once

#include <hibana/core/color.hpp>
#include <hibana/core/function_ref.hpp>
#include <hibana/render/grid_layout.hpp>
#include <hibana/render/tile_set.hpp>

#include <array>
#include <unordered_map>

namespace hibana {

class RenderQueue;

/// What one cell holds. `{3}` is a plain tile, and the default is an empty cell.
struct Tile {
    static constexpr int empty = -1;

    /// In the grid's `TileSet`.
    int id = empty;
    /// Multiplies the picture. It is kept as bytes.
    Color color{};
    Flip flip{};
    /// Mirrors along the diagonal from the top left, before `flip`. With `flip.x` that is a quarter turn clockwise.
    bool transposed = false;

    /// After those, turns it clockwise about its middle by this many sixths of a circle, as hexagons need.
    std::uint8_t sixths = 0;

    /// From the unit square to where a picture with this box is drawn. Transposed, it keeps its bottom left corner.
    [[nodiscard]] Affine shapeIn(const Rect& box) const;

    explicit operator bool() const { return id != empty; }
    bool operator==(const Tile&) const = default;
};

/// Tiles at any cells that an `int` can number, negative ones too. Memory is taken in chunks of 16x16 cells, only where
/// there are tiles, and drawing costs only what is on screen.
class TileGrid {
public:
    /// The most cells that one call of `fill` or `line` may cover along a side, and in all.
    static constexpr int longestFill = 1 << 20;
    static constexpr std::int64_t mostFilled = std::int64_t{8192} * 8192;

    // Out of line, to keep the table's code out of every file of a game.
    TileGrid();
    TileGrid(const TileGrid& other);
    TileGrid(TileGrid&& other) noexcept;
    TileGrid& operator=(const TileGrid& other);
    TileGrid& operator=(TileGrid&& other) noexcept;
    ~TileGrid();
    /// Cells are the size of the set's first picture.
    TileGrid(TileSet tileSet);
    /// Pictures are stretched over the cells. Throws unless the size is finite and above zero.
    TileGrid(TileSet tileSet, Vec2 cellSize);
    /// For isometric and hexagonal grids. A hexagon's side must also be from zero to the cell's size.
    [[nodiscard]] static TileGrid withLayout(TileSet tileSet, const GridLayout& layout);

    /// Its own copy of the set, and where its cells lie.
    [[nodiscard]] const TileSet& tileSet() const { return tileSet_; }
    [[nodiscard]] TileSet& tileSet() { return tileSet_; }
    [[nodiscard]] const GridLayout& layout() const { return layout_; }
    [[nodiscard]] Vec2 cellSize() const { return layout_.cellSize; }
    /// The cell that holds a point in the grid's own coordinates.
    [[nodiscard]] Vec2i cellAt(Vec2 point) const { return layout_.cellAt(point); }

    /// An empty tile where none was set.
    [[nodiscard]] Tile at(Vec2i cell) const;
    /// These throw, and change nothing, on an id that the set lacks or past the limits above.
    void set(Vec2i cell, const Tile& tile);
    /// Both ends are included, and the cells between touch at least at a corner.
    void line(Vec2i from, Vec2i to, const Tile& tile);
    void fill(const RectI& cells, const Tile& tile);
    /// Sets each cell to `tileAt(cell)`, in no particular order. That must not use this grid. If it throws or gives an
    /// unknown id, some cells stay as they were.
    void generate(const RectI& cells, FunctionRef<Tile(Vec2i)> tileAt);
    void erase(Vec2i cell) { set(cell, {}); }
    void clear();

    /// How many cells hold a tile.
    [[nodiscard]] std::size_t count() const { return count_; }

    /// `transform` places the grid's origin.
    void draw(RenderQueue& queue, const Affine& transform, float opacity = 1) const {
        draw(queue, transform, Color{}.faded(opacity));
    }
    /// `tint` multiplies each tile's own colour.
    void draw(RenderQueue& queue, const Affine& transform, const Color& tint) const;

private:
    static constexpr int chunkBits = 4;
    static constexpr int chunkSide = 1 << chunkBits;

    struct Cell {
        /// One more than the id, so that 0 is empty.
        std::uint32_t number : 26 = 0;
        std::uint32_t sixths : 3 = 0;
        std::uint32_t flipX : 1 = 0;
        std::uint32_t flipY : 1 = 0;
        std::uint32_t transposed : 1 = 0;
        Rgba color{};

        /// Without its colour.
        [[nodiscard]] Tile tile() const {
            return {static_cast<int>(number) - 1,
                    {},
                    {flipX != 0, flipY != 0},
                    transposed != 0,
                    static_cast<std::uint8_t>(sixths)};
        }
    };
    struct Chunk {
        std::array<Cell, std::size_t{chunkSide} * chunkSide> cells{};
        int count = 0;
    };
    /// Cells from `first` to `last`, both included.
    struct Span {
        Vec2i first{};
        Vec2i last{};

        [[nodiscard]] Span within(Vec2i chunk) const;
    };
    class Drawing;

    [[nodiscard]] static std::uint64_t keyOf(Vec2i chunk);
    [[nodiscard]] static std::size_t indexOf(Vec2i cell);
    /// Empty if there are no cells. Throws past the limits.
    [[nodiscard]] static std::optional<Span> checkedSpan(const RectI& cells);
    [[nodiscard]] Cell pack(const Tile& tile);
    /// `valueAt` gives each cell's `Cell`.
    void write(const Span& cells, const auto& valueAt);
    void writeChunk(Vec2i place, const Span& cells, const auto& valueAt);

    TileSet tileSet_;
    GridLayout layout_;
    std::unordered_map<std::uint64_t, Chunk> chunks_;
    std::size_t count_ = 0;
    /// Some tile has been set that may reach out of its cell.
    bool overlaps_ = false;
};

} // namespace hibana
