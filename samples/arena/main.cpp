// A spark holds out against ten thousand moths. The crowd is entities, and the hero, the HUD and the menus are nodes.

#include "arena.hpp"
#include "controls.hpp"
#include "high_scores.hpp"
#include "settings.hpp"
#include "title.hpp"

#include <algorithm>

namespace arena {
namespace {

struct Launch : Scene {
    Launch(Arguments& arguments, UIManager& ui, Settings& settings) {
        ui.setTheme(nightTheme());
        settings.load();
        if (std::ranges::count(arguments.values, "--swarm") > 0) {
            scenes().load<Arena>(Mode::Swarm);
        } else {
            scenes().load<Title>();
        }
    }
};

} // namespace
} // namespace arena

int main(int argc, char** argv) {
    using namespace arena;
    AppBuilder game = App::create(argc, argv);
    Speaker::install(game);
    return game.window({.title = "Hibana arena", .size = {1280, 720}, .canvas = CanvasConfig{{1280, 720}}})
        .usage("[--swarm]\n\n--swarm starts at once among 10,000 enemies that do no harm, for timing.")
        .time({.longestFrame = Seconds(0.1)})
        .storage("hibana-arena")
        .use<EcsPlugin>()
        .use<UIManager>()
        .use<InputMap>(declareActions)
        .use<Settings>()
        .use<HighScores>()
        .run<Launch>();
}
