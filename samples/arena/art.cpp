#include "art.hpp"

namespace arena {

SpriteSheet sheetOf(Assets& assets, std::string_view file) {
    const Texture texture = assets.texture(file);
    const int side = Vec2i(texture.size()).x / 3;
    return {texture, {.cell = {side, side}}};
}

SpriteAtlas loopingAtlas(Assets& assets, std::string_view file) {
    return SpriteAtlas(sheetOf(assets, file),
                       {{.name = "move", .frames = {0, 1, 2, 3, 4, 5}, .seconds = {0.075f}, .loop = LoopMode::Repeat}});
}

} // namespace arena
