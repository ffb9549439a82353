#include "controls.hpp"
#include "journey.hpp"
#include "screens.hpp"
#include "sounds.hpp"
#include "style.hpp"

#include <hibana/tiled.hpp>

int main(int argc, char** argv) {
    using namespace platformer;

    AppBuilder app = App::create(argc, argv);
    Sounds::install(app);
    const CanvasConfig canvas{.size = canvasSize, .scaling = CanvasScaling::Integer, .pixelated = true};
    return app.window({.title = "Hibana platformer", .size = {1280, 720}, .canvas = canvas})
        .pixelArt()
        .storage("hibana-platformer")
        .use<InputMap>(declareControls)
        .use<TiledPlugin>()
        .use<UIManager>()
        .use<Style>()
        .use<Journey>()
        .run<Title>();
}
