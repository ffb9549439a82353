#include "menus.hpp"

#include "arena.hpp"
#include "options.hpp"
#include "title.hpp"

namespace arena {
namespace {

void addScoreTable(Node& parent, const HighScores& scores, std::optional<Result> highlighted) {
    if (scores.best().empty()) {
        addLabel(parent, "No spark has been out yet.");
        return;
    }
    const NodeRef<Group> grid = parent.add<Group>();
    grid->setLayout(
        Layout{.flow = Flow::Grid, .columns = 4, .gap = {56, 8}, .padding = Insets::all(12), .alignX = Alignment::End});
    for (const std::string_view heading : {"Rank", "Score", "Level", "Time"}) {
        addLabel(*grid, heading);
    }
    int rank = 0;
    for (const Result& result : scores.best()) {
        ++rank;
        for (const std::string& cell :
             {concat(rank), concat(result.score), concat(result.level), clockText(result.seconds)}) {
            addLabel(*grid, cell, result == highlighted ? ink::gold : ink::cream);
        }
    }
}

} // namespace

PauseMenu::PauseMenu() : Dialog("Paused") {
    log().info("Paused");
    addButton(panel(), "Resume", [this] { resume(); });
    addButton(panel(), "Options", [this] { scenes().push<OptionsMenu>(); });
    addButton(panel(), "Leave to title", [this] { scenes().reset<Title>(); });
}

void PauseMenu::onUpdate() {
    if (isPressed("Pause") || isPressed("Cancel")) {
        resume();
    }
}

void PauseMenu::resume() {
    log().info("Resumed");
    scenes().pop();
}

ScoresMenu::ScoresMenu(HighScores& scores) : Dialog("High scores") {
    addScoreTable(panel(), scores, std::nullopt);
    addButton(panel(), "Back", [this] { scenes().pop(); });
}

void ScoresMenu::onUpdate() {
    if (isPressed("Cancel")) {
        scenes().pop();
    }
}

GameOver::GameOver(HighScores& scores, Result result) : Dialog("Burnt out") {
    log().info("Game over with score ", result.score);
    scores.add(result);

    panel().add<Text>(concat(result.score), lettering(64));
    addLabel(panel(), concat("You lasted ", clockText(result.seconds), " and reached level ", result.level, "."));
    addScoreTable(panel(), scores, result);
    addButton(panel(), "Play again", [this] { scenes().reset<Arena>(Mode::Survival); });
    addButton(panel(), "Title", [this] { scenes().reset<Title>(); });
}

} // namespace arena
