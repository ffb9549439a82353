#include "widget_workload.hpp"

#include <hibana/ecs_ui.hpp>
#include <hibana/hibana.hpp>
#include <hibana/ui.hpp>

namespace bench {
namespace {

using namespace hibana;

class HibanaWidgets : public WidgetContender {
public:
    void point(Vec2 position, bool down) override {
        app.inject(MouseMoveEvent{position});
        if (std::exchange(down_, down) != down) {
            app.inject(MouseButtonEvent{MouseButton::Left, down});
        }
    }
    void draw() override {
        app.step();
        resume();
    }
    void resume() override { app.get<Renderer>().finish(); }
    int drawCalls() override { return app.get<Renderer>().stats().drawCalls; }

protected:
    explicit HibanaWidgets(AppBuilder builder) : app(builder.window({.size = widgetScreen}).headless().build()) {
        app.start();
    }

    App app;

private:
    bool down_ = false;
};

class NodeWidgets final : public HibanaWidgets {
public:
    explicit NodeWidgets(int count) : HibanaWidgets(App::create().use<UIManager>()) {
        const auto screen = app.get<Scenes>().top()->add<Group>();
        for (int index = 0; index < count; ++index) {
            widgets_.push_back(add(*screen, index));
            widgets_.back()->setLocation(widgetLocation(index));
            widgets_.back()->setSize(widgetSize);
        }
    }

    void change(int index, int frame) override {
        if (widgetType(index) <= WidgetType::Label) {
            at<Captioned>(index).setText(widgetText(index, frame));
        } else if (widgetType(index) == WidgetType::Checkbox) {
            at<Checkbox>(index).setChecked(widgetChecked(frame));
        } else {
            at<Ranged>(index).setValue(widgetValue(index, frame));
        }
    }

    double checksum() override {
        double sum = 0;
        for (int index = 0; index < std::ssize(widgets_); ++index) {
            if (widgetType(index) <= WidgetType::Label) {
                sum += checksumOf(at<Captioned>(index).text());
            } else if (widgetType(index) == WidgetType::Checkbox) {
                sum += at<Checkbox>(index).isChecked() ? 1 : 0;
            } else {
                sum += static_cast<double>(at<Ranged>(index).value());
            }
        }
        return sum;
    }

private:
    template <class T>
    T& at(int index) {
        return static_cast<T&>(*widgets_[static_cast<std::size_t>(index)]);
    }

    NodeRef<UIElement> add(Node& parent, int index) {
        switch (widgetType(index)) {
        case WidgetType::Label:
            return parent.add<Label>();
        case WidgetType::Checkbox:
            return parent.add<Checkbox>("Sound");
        case WidgetType::Slider:
            return parent.add<Slider>();
        case WidgetType::ProgressBar:
            return parent.add<ProgressBar>();
        case WidgetType::Button:
            break;
        }
        const auto button = parent.add<Button>();
        button->clicked.connect([this, index] { clicks += index; });
        return button;
    }

    std::vector<NodeRef<UIElement>> widgets_;
};

class EntityWidgets final : public HibanaWidgets {
public:
    explicit EntityWidgets(int count) : HibanaWidgets(App::create().use<EcsUiPlugin>()) {
        const Entity canvas = ui_.createCanvas();
        for (int index = 0; index < count; ++index) {
            widgets_.push_back(add(canvas, index));
            world_.get<widgets::RectTransform>(widgets_.back()).size = widgetSize;
        }
    }

    void change(int index, int frame) override {
        switch (widgetType(index)) {
        case WidgetType::Button:
            at<widgets::Button>(index).label = widgetText(index, frame);
            break;
        case WidgetType::Label:
            at<widgets::Label>(index).text = widgetText(index, frame);
            break;
        case WidgetType::Checkbox:
            at<widgets::Checkbox>(index).checked = widgetChecked(frame);
            break;
        case WidgetType::Slider:
            at<widgets::Slider>(index).value = widgetValue(index, frame);
            break;
        case WidgetType::ProgressBar:
            at<widgets::ProgressBar>(index).currentValue = 100 * widgetValue(index, frame);
            break;
        }
    }

    double checksum() override {
        return sum<widgets::Button>([](const auto& button) { return checksumOf(button.label); }) +
               sum<widgets::Label>([](const auto& label) { return checksumOf(label.text); }) +
               sum<widgets::Checkbox>([](const auto& box) { return box.checked; }) +
               sum<widgets::Slider>([](const auto& slider) { return slider.value; }) +
               sum<widgets::ProgressBar>([](const auto& bar) { return bar.currentValue; }) / 100;
    }

private:
    template <class T>
    T& at(int index) {
        return world_.get<T>(widgets_[static_cast<std::size_t>(index)]);
    }

    template <class T>
    double sum(const auto& valueOf) {
        double total = 0;
        world_.query<const T>().each([&](const T& each) { total += static_cast<double>(valueOf(each)); });
        return total;
    }

    Entity add(Entity parent, int index) {
        const Vec2 location = widgetLocation(index);
        switch (widgetType(index)) {
        case WidgetType::Label:
            return ui_.createLabel(parent, "", location);
        case WidgetType::Checkbox:
            return ui_.createCheckbox(parent, "Sound", location);
        case WidgetType::Slider:
            return ui_.createSlider(parent, location);
        case WidgetType::ProgressBar:
            return ui_.createProgressBar(parent, location);
        case WidgetType::Button:
            break;
        }
        const Entity button = ui_.createButton(parent, "", location);
        world_.get<widgets::Widget>(button).onClick = [this, index](Entity) { clicks += index; };
        return button;
    }

    World& world_ = app.get<EcsPlugin>().world();
    UISystem& ui_ = world_.services().get<UISystem>();
    std::vector<Entity> widgets_;
};

} // namespace

std::unique_ptr<WidgetContender> entityWidgets(int count) { return std::make_unique<EntityWidgets>(count); }

std::unique_ptr<WidgetContender> nodeWidgets(int count) { return std::make_unique<NodeWidgets>(count); }

} // namespace bench
