#include "screens.hpp"

#include "figure.hpp"
#include "level.hpp"
#include "menu.hpp"

namespace platformer {
namespace {

/// Shows a map of one screen. Its objects of the class "figure" play the clips that they are named after.
void addBackdrop(Scene& scene, std::string_view mapName) {
    scene.add<Terrain>(mapName)->spawn("figure", [&scene](const TiledObject& object) {
        scene.add<Figure>(object.name, object.location)->face(object.properties.get("facing", 1.f));
    });
}

} // namespace

Title::Title(Journey& journey, Style& style) {
    journey = {};
    addBackdrop(*this, "title");
    style.addLine(root(), "Last Light", 16, palette::gold, 3);
    style.addLine(root(), "Carry the embers to the beacon", 48);
    if (const std::optional<Journey> best = loadBest(storage())) {
        style.addLine(root(), concat("Best: ", summaryOf(*best)), 106, palette::gold);
    }
    style.addLine(root(), "Move: stick or arrows    Jump: A or Space", 166, palette::lilac);

    const NodeRef<Menu> menu = add<Menu>(66.f);
    menu->addChoice("Play", [this] { fadeInto<Level>(*this, dusk, 1); });
    menu->addChoice("Quit", [this] { exit(0); });
    log().info("Title");
}

Pause::Pause(InputMap& actions, Style& style) : actions_(actions) {
    add<RectangleShape>(canvasSize, palette::ink.faded(0.6f))->setLayer(Layer::ui());
    style.addPanel(root(), {{104, 50}, {112, 78}});
    style.addLine(root(), "Paused", 58, palette::gold, 2);

    const NodeRef<Menu> menu = add<Menu>(84.f);
    menu->addChoice("Resume", [this] { scenes().pop(); });
    menu->addChoice("Back to title", [this] { fadeInto<Title>(*this, dusk); });
    log().info("Paused");
}

void Pause::onUpdate() {
    if (actions_["Pause"].pressed() || actions_["Cancel"].pressed()) {
        scenes().pop();
    }
}

Ending::Ending(Journey& journey, Style& style) {
    addBackdrop(*this, "ending");
    style.addLine(root(), "The beacon burns!", 18, palette::gold, 2);
    style.addLine(root(), concat("You brought ", summaryOf(journey)), 46);
    if (saveIfBest(storage(), journey)) {
        style.addLine(root(), "A new best!", 59, palette::gold);
    }
    add<Menu>(78.f)->addChoice("Back to title", [this] { fadeInto<Title>(*this, dusk); });
    log().info("Finished with ", summaryOf(journey));
}

} // namespace platformer
