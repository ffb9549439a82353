#pragma once

#include "dialog.hpp"
#include "high_scores.hpp"

namespace arena {

class PauseMenu : public Dialog {
public:
    PauseMenu();

    void onUpdate() override;

private:
    void resume();
};

class ScoresMenu : public Dialog {
public:
    explicit ScoresMenu(HighScores& scores);

    void onUpdate() override;
};

class GameOver : public Dialog {
public:
    GameOver(HighScores& scores, Result result);
};

} // namespace arena
