#include "ui/screen.hpp"

#include <hibana/ui/core/ui_core.hpp>

#include <random>

using namespace test;

namespace {

/// Sends random input at a UI that it keeps changing, from handlers too.
class Monkey : public Screen {
public:
    Monkey() : Screen(blindApp({300, 240})) {}

    Event randomEvent() {
        constexpr std::array keys{
            Key::Tab,  Key::Enter,       Key::Space,     Key::Escape,    Key::Up, Key::Down, Key::Left, Key::Right,
            Key::Home, Key::LeftControl, Key::LeftShift, Key::Backspace, Key::A,  Key::V,    Key::X,    Key::Z};
        constexpr std::array actions{"Submit", "Cancel", "FocusNext", "FocusPrevious", "FocusDown", "FocusLeft"};
        constexpr std::array texts{"a", " ", "\u0301", "日本", "\xFF", "\n"};
        const std::array<Event, 14> events{
            MouseMoveEvent{point()},
            MouseMoveEvent{point()},
            MouseButtonEvent{MouseButton::Left, true},
            MouseButtonEvent{MouseButton::Left, false},
            MouseButtonEvent{static_cast<MouseButton>(below(3)), below(2) == 0},
            MouseWheelEvent{point() / 100.f - 1.f},
            KeyEvent{keys[below(keys.size())], true, below(4) == 0},
            KeyEvent{keys[below(keys.size())], false},
            TextEvent{texts[below(texts.size())]},
            ActionEvent{actions[below(actions.size())], below(2) == 0},
            GamepadButtonEvent{0, static_cast<GamepadButton>(below(gamepadButtonCount)), below(2) == 0},
            GamepadAxisEvent{1, static_cast<GamepadAxis>(below(2)), point().x / 150 - 1},
            below(9) == 0 ? Event(FocusEvent{false}) : MouseLeaveEvent{},
            below(9) == 0 ? Event(ResizeEvent{{below(2) * 300, 240}}) : ResizeEvent{{300, 240}}};
        return events[below(events.size())];
    }

    void change() {
        std::erase_if(elements_, [](const NodeRef<UIElement>& element) { return !element; });
        if (elements_.size() < 25) {
            addElement();
            return;
        }
        UIElement& element = *elements_[below(elements_.size())];
        switch (below(12)) {
        case 0:
            element.destroy();
            break;
        case 1:
            element.setVisible(below(4) != 0);
            break;
        case 2:
            element.setInteractable(below(4) != 0);
            break;
        case 3:
            element.focus();
            break;
        case 4:
            below(3) == 0 && element.parent()->isVisibleInTree() ? ui().pushModal(element) : ui().popModal();
            break;
        case 5:
            element.setParent(element.scene().root());
            break;
        case 6:
            element.setSize(below(9) == 0 ? Vec2(std::nanf("")) : point());
            break;
        case 7:
            element.setScale(below(5) == 0 ? 0.f : 1.f);
            break;
        case 8:
            element.setAnchors(Anchors::at(point() / 300.f));
            break;
        case 9:
            element.setTheme(Theme::light());
            break;
        case 10:
            element.setZIndex(static_cast<int>(below(3)));
            break;
        default:
            changeScene();
        }
    }

    /// What must hold after every frame.
    void check() {
        const WidgetId modal = sceneOf(app).services().get<UICore>().focus().topModal();
        const WidgetId focused = sceneOf(app).services().get<UICore>().focus().focused();
        WidgetState any;
        bool sound = !focused || focused.isWithin(modal);
        for (const NodeRef<UIElement>& element : elements_) {
            if (element && &element->scene() == &sceneOf(app)) {
                const WidgetState state = element->state();
                sound = sound && state.focused == (element == ui().focused()) && !(state.hovered && any.hovered) &&
                        !(state.pressed && any.pressed) && isFinite(element->size());
                any = {any.hovered || state.hovered, any.pressed || state.pressed};
            }
        }
        REQUIRE(sound);
    }

    std::size_t below(std::size_t limit) { return random_() % limit; }

    int handled = 0;

private:
    Vec2 point() { return {below(320), below(260)}; }

    void changeScene() {
        auto& scenes = app.get<Scenes>();
        if (below(20) == 0 && !std::exchange(sceneChanging_, true)) {
            scenes.size() > 1 ? scenes.pop() : scenes.push<Bystander>();
            app.get<RunLoop>().post([this] { sceneChanging_ = false; });
            elements_.resize(10);
        }
    }

    void addElement() {
        Node* parent = &app.get<Scenes>().top()->root();
        if (!elements_.empty() && below(2) == 0) {
            const NodeRef<UIElement>& chosen = elements_[below(elements_.size())];
            parent = chosen.as<ScrollView>() ? &chosen.as<ScrollView>()->content() : chosen.get();
        }
        const NodeRef<UIElement> element = make(*parent);
        element->setLocation(point() / 2.f);
        const auto react = [this](auto&&... /*values*/) {
            ++handled;
            change();
        };
        element->clicked.connect(react);
        element->clickedOutside.connect(react);
        if (const auto choice = element.as<Choice>()) {
            choice->changed.connect(react);
        } else if (const auto slider = element.as<Slider>()) {
            slider->changed.connect(react);
        } else if (const auto field = element.as<TextInput>()) {
            field->changed.connect(react);
        } else if (const auto modal = element.as<Modal>()) {
            modal->closed.connect(react);
            modal->add<Button>("In a modal")->clicked.connect(react);
            if (modal->parent()->isVisibleInTree()) {
                modal->open();
            }
        } else if (const auto group = element.as<FocusGroup>()) {
            group->setAutoFocus(true);
        }
        elements_.push_back(element);
    }

    NodeRef<UIElement> make(Node& parent) {
        const Options options{"a", "b", "c"};
        switch (below(13)) {
        case 0:
            return parent.add<Checkbox>("Check");
        case 1:
            return parent.add<Slider>();
        case 2:
            return parent.add<TextInput>("text");
        case 3:
            return parent.add<Dropdown>(options);
        case 4:
            return parent.add<RadioGroup>(options);
        case 5:
            return parent.add<TabBar>(options);
        case 6:
            return parent.add<ScrollView>(Layout{});
        case 7:
            return parent.add<Modal>();
        case 8:
            return parent.add<FocusGroup>(Navigation::Nearest);
        case 9:
            return parent.add<Panel>(Layout{.flow = Flow::Grid});
        case 10:
            return parent.add<Label>("Label");
        default:
            return parent.add<Button>("Button");
        }
    }

    std::mt19937 random_{2027};
    std::vector<NodeRef<UIElement>> elements_;
    bool sceneChanging_ = false;
};

} // namespace

TEST_CASE_METHOD(Monkey, "100,000 random events leave a changing UI sound") {
    for (int sent = 0; sent < 100'000;) {
        for (std::size_t count = 1 + below(40); count > 0; --count, ++sent) {
            app.inject(randomEvent());
        }
        change();
        step();
        check();
    }
    CHECK(handled > 1000);
}
