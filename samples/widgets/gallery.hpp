#pragma once

#include <hibana/hibana.hpp>
#include <hibana/ui.hpp>

namespace sample {

using namespace hibana;

/// Every element, on one screen.
class Gallery : public Scene {
public:
    Gallery(UIManager& ui, InputMap& actions);

    void onUpdate() override;

private:
    void addButtons(Node& card);
    void addValues(Node& card);
    void addFields(Node& card);
    void addChoices(Node& card);
    void addList(Node& card);
    void addActions(Node& card);
    void say(const std::string& news);

    UIManager& ui_;
    InputMap& actions_;
    NodeRef<Label> status_;
    NodeRef<Label> readout_;
};

} // namespace sample
