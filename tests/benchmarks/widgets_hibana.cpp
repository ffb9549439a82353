#include "widget_workload.hpp"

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
        case WidgetType::Label: return parent.add<Label>();
        case WidgetType::Checkbox: return parent.add<Checkbox>("Sound");
        case WidgetType::Slider: return parent.add<Slider>();
        case WidgetType::ProgressBar: return parent.add<ProgressBar>();
        case WidgetType::Button: break;
        }
        const auto button = parent.add<Button>();
        button->clicked.connect([this, index] { clicks += index; });
        return button;
    }

    std::vector<NodeRef<UIElement>> widgets_;
};

} // namespace

std::unique_ptr<WidgetContender> nodeWidgets(int count) { return std::make_unique<NodeWidgets>(count); }

} // namespace bench
