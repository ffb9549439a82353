#pragma once

#include "sounds.hpp"
#include "style.hpp"

#include <string>

namespace platformer {

/// A box over the frozen level, which spells out each line of a speech as a page.
class Dialogue : public Scene {
public:
    Dialogue(InputMap& actions, Sounds& sounds, Style& style, const std::string& speaker, const std::string& clip,
             const std::string& speech);

    [[nodiscard]] bool isOverlay() const override { return true; }

private:
    Task<> speak(std::string speaker, std::string speech);
    Task<> showPage(std::string page);
    [[nodiscard]] bool wantsNext() const;

    InputMap& actions_;
    Sounds& sounds_;
    NodeRef<Text> words_;
    NodeRef<Node> arrow_;
};

} // namespace platformer
