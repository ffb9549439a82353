#include "dialogue.hpp"

#include "figure.hpp"

#include <sstream>

namespace platformer {
namespace {

constexpr float lettersPerSecond = 50;
constexpr std::size_t lettersPerBlip = 4;

} // namespace

Dialogue::Dialogue(InputMap& actions, Sounds& sounds, Style& style, const std::string& speaker, const std::string& clip,
                   const std::string& speech)
    : actions_(actions), sounds_(sounds) {
    const NodeRef<NineSliceSprite> panel = style.addPanel(root(), {{24, 22}, {272, 54}});
    panel->add<Figure>(clip, Vec2{26, 46})->setScale({2, 2});
    panel->add<Text>(speaker, style.text(palette::gold))->setLocation({50, 6});
    words_ = panel->add<Text>("", style.text());
    words_->setLocation({50, 19});
    words_->setSize({204, 0});
    arrow_ = panel->add<Figure>("next", Vec2{261, 49});
    coroutines().start(speak(speaker, speech));
}

Task<> Dialogue::speak(std::string speaker, std::string speech) {
    std::istringstream pages(speech);
    for (std::string page; std::getline(pages, page);) {
        co_await showPage(page);
    }
    log().info("Talked to ", speaker);
    scenes().pop();
}

Task<> Dialogue::showPage(std::string page) {
    words_->setMarkup(page);
    arrow_->setVisible(false);

    const std::size_t letters = words_->block().characterCount();
    std::size_t shown = 0;
    std::size_t nextBlip = 0;
    for (float seconds = 0; shown < letters; seconds += time().delta()) {
        shown = static_cast<std::size_t>(seconds * lettersPerSecond);
        words_->setRevealed(shown);
        if (shown >= nextBlip) {
            nextBlip = shown + lettersPerBlip;
            sounds_.play("blip", random().between(0.9f, 1.2f));
        }
        co_await waitFrames();
        if (wantsNext()) {
            break;
        }
    }
    words_->setRevealed(letters);
    arrow_->setVisible(true);

    // It waits first, or else the press that hurried the page would also turn it.
    do {
        co_await waitFrames();
    } while (!wantsNext());
}

bool Dialogue::wantsNext() const { return actions_["Jump"].pressed() || actions_["Talk"].pressed(); }

} // namespace platformer
