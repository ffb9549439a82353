#include <hibana/core/error.hpp>
#include <hibana/render/sprite_sheet.hpp>

#include <glm/common.hpp>

namespace hibana {

SpriteSheet::SpriteSheet(const Texture& texture, const SheetGrid& grid) {
    if (grid.cell.x < 1 || grid.cell.y < 1 || grid.margin < 0 || grid.spacing < 0) {
        throw Error("a sprite sheet needs a cell of at least 1x1, and a margin and spacing of 0 or more");
    }
    const auto margin = static_cast<float>(grid.margin);
    const auto spacing = static_cast<float>(grid.spacing);
    const Vec2 step = Vec2(grid.cell) + spacing;
    const Vec2 fitting = glm::floor((texture.size() - margin + spacing) / step);
    if (fitting.x < 1 || fitting.y < 1 || fitting.x * fitting.y > mostFrames) {
        throw Error("a sprite sheet must have from 1 to ", mostFrames, " frames, which cells of ", grid.cell.x, "x",
                    grid.cell.y, " on a texture of ", texture.size().x, "x", texture.size().y, " do not give");
    }
    const Vec2i counts = fitting;
    columns_ = counts.x;
    for (int row = 0; row < counts.y; ++row) {
        for (int column = 0; column < counts.x; ++column) {
            frames_.push_back(texture.region({Vec2{column, row} * step + margin, grid.cell}));
        }
    }
}

const Texture& SpriteSheet::operator[](int index) const {
    if (index < 0 || index >= count()) {
        throw Error("there is no frame ", index, " in a sprite sheet of ", count());
    }
    return frames_[static_cast<std::size_t>(index)];
}

const Texture& SpriteSheet::at(int column, int row) const {
    if (column < 0 || column >= columns() || row < 0 || row >= rows()) {
        throw Error("there is no frame at ", column, ",", row, " in a sprite sheet of ", columns(), "x", rows());
    }
    return (*this)[row * columns_ + column];
}

} // namespace hibana
