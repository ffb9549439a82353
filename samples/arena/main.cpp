// A spark holds out against ten thousand moths. The crowd is entities, and the hero, the HUD and the menus are nodes.

#include "arena.hpp"
#include "controls.hpp"
#include "high_scores.hpp"
#include "settings.hpp"
#include "title.hpp"

namespace arena {
namespace {

void launch(Services& services) {
    auto& ui = services.get<UIManager>();
    ui.setTheme(nightTheme());
    ui.anyClicked.connect([&speaker = services.get<Speaker>()](UIElement&) { speaker.play("click.ogg"); });
    services.get<Settings>().load();

    auto& scenes = services.get<Scenes>();
    services.get<Arguments>().has("--swarm") ? scenes.load<Arena>(Mode::Swarm) : scenes.load<Title>();
}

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
        .onStart(launch)
        .run();
}
