#include "gallery.hpp"

#include "options.hpp"

#include <algorithm>

namespace sample {
namespace {

/// A bevelled plate with cut corners, for the nine-slice button.
Image plate() {
    constexpr int side = 16;
    Image image({side, side}, Rgba{0, 0, 0, 0});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Vec2i fromEdge{std::min(x, side - 1 - x), std::min(y, side - 1 - y)};
            const int depth = std::min({fromEdge.x, fromEdge.y, fromEdge.x + fromEdge.y - 4});
            const Rgba bevel = y < side / 2 ? Rgba{240, 150, 90, 255} : Rgba{110, 45, 25, 255};
            if (depth >= 0) {
                image.at(x, y) = depth < 3 ? bevel : Rgba{180, 80, 40, 255};
            }
        }
    }
    return image;
}

} // namespace

Gallery::Gallery(UIManager& ui, InputMap& actions) : ui_(ui), actions_(actions) {
    const auto screen = add<FocusGroup>(Navigation::Nearest);
    screen->setAnchors(Anchors::fill(20));
    screen->setLayout(Layout{.gap = {16, 16}, .alignX = Alignment::Stretch});
    screen->setAutoFocus(true);

    const auto cards = screen->add<Grid>(
        Layout{.columns = 3, .gap = {16, 16}, .alignX = Alignment::Stretch, .alignY = Alignment::Stretch});
    cards->setGrowth(1);
    const auto card = [&cards](std::string_view title) -> Node& {
        const auto panel =
            cards->add<Panel>(Layout{.gap = {12, 12}, .padding = Insets::all(16), .alignX = Alignment::Stretch});
        panel->add<Label>(title)->setFontSize(20);
        return *panel;
    };
    addFields(card("Text"));
    addButtons(card("Buttons"));
    addValues(card("Values"));
    addChoices(card("Choices"));
    addList(card("A scroll view"));
    addActions(card("Actions"));

    const auto footer = screen->add<Panel>(Layout{.padding = {16, 8, 16, 8}});
    status_ = footer->add<Label>("Use the mouse, the keyboard or a gamepad.");
}

void Gallery::say(const std::string& news) {
    status_->setText(news);
    log().info(news);
}

void Gallery::addFields(Node& card) {
    const auto name = card.add<TextInput>();
    name->setPlaceholder("Your name");
    name->setMaxLength(60);
    name->submitted.connect([this](const std::string& text) { say("Hello, " + text + "!"); });

    const auto password = card.add<TextInput>("swordfish");
    password->setPassword(true);
    card.add<Label>("A label can wrap, and then takes the height that its lines need.")->setWrapping(true);
}

void Gallery::addButtons(Node& card) {
    const auto dialog = add<Modal>();
    dialog->add<Label>("A modal")->setFontSize(24);
    dialog->add<Label>("It has all the input until it closes. Escape or a click outside closes it too.")
        ->setWrapping(true);
    dialog->add<Button>("Close")->clicked.connect([dialog] { dialog->close(); });
    dialog->closed.connect([this] { say("The modal closed."); });

    card.add<Button>("Open a modal")->clicked.connect([dialog] { dialog->open(); });
    card.add<Button>("Disabled")->setInteractable(false);
    const auto pictured = card.add<Button>("With a picture");
    pictured->setStyle(std::make_shared<NineSliceButtonStyle>(assets().texture(plate()), SliceBorders::all(7)));
    pictured->setTextColor(colors::white);
    pictured->clicked.connect([this] { say("Clicked."); });
}

void Gallery::addValues(Node& card) {
    const auto slider = card.add<Slider>(ValueRange{}, 0.65f);
    const auto bar = card.add<ProgressBar>(ValueRange{}, slider->value());
    slider->changed.connect(bar, [bar](float value) { bar->setValue(value); });
    card.add<Checkbox>("The slider works", true)->changed.connect([slider](bool on) { slider->setInteractable(on); });
    card.add<Checkbox>("A light theme")->changed.connect([this](bool on) {
        ui_.setTheme(on ? Theme::light() : Theme{});
        services().get<Renderer>().setBackground(ui_.theme().well);
    });
}

void Gallery::addChoices(Node& card) {
    const auto tabs = card.add<TabBar>(Options{"Weapon", "Armour"});
    tabs->setPage(0, *card.add<RadioGroup>(Options{"Sword", "Bow", "Staff"}));
    tabs->setPage(1, *card.add<RadioGroup>(Options{"Cloth", "Leather", "Plate"}));

    Options levels;
    for (int level = 1; level <= 20; ++level) {
        levels.push_back(concat("Level ", level));
    }
    card.add<Dropdown>(levels)->changed.connect([this, levels](std::size_t index) { say(levels[index] + " it is."); });
}

void Gallery::addList(Node& card) {
    const auto list = card.add<ScrollView>(Layout{.padding = Insets::all(4), .alignX = Alignment::Stretch});
    list->setGrowth(1);
    for (int slot = 1; slot <= 30; ++slot) {
        list->add<Button>(concat("Save ", slot))->clicked.connect([this, slot] { say(concat("Save ", slot, ".")); });
    }
}

void Gallery::addActions(Node& card) {
    readout_ = card.add<Label>();
    readout_->setAlign({0, 0});
    readout_->setGrowth(1);
    card.add<Button>("Options")->clicked.connect([this] { scenes().push<OptionsScreen>(); });
}

void Gallery::onUpdate() {
    constexpr std::array devices{"the keyboard", "the mouse", "a gamepad"};
    const Vec2i move = actions_["Move"].vector() * 100.f;
    readout_->setText(concat("What the UI leaves to the game:\nMove: ", move.x, "%, ", move.y,
                             "%\nFire: ", actions_["Fire"].held() ? "down" : "up",
                             "\nLast used: ", devices.at(static_cast<std::size_t>(actions_.lastDevice()))));
    if (actions_["Quick save"].pressed()) {
        say(concat("Saved. The key for moving up is ", keyboard().nameOf(Key::W), " by default."));
    }
}

} // namespace sample
