#include <hibana/platform/window.hpp>
#include <hibana/scene/scene.hpp>
#include <hibana/text/typesetter.hpp>
#include <hibana/ui/core/ui_core.hpp>
#include <hibana/ui/dropdown.hpp>
#include <hibana/ui/scroll_view.hpp>

#include <glm/common.hpp>

#include <algorithm>

namespace hibana {
namespace {

constexpr float textInset = 12;
constexpr float arrowRoom = 32;
constexpr float listPadding = 4;
constexpr float tallestList = 300;
/// Over modals, and under nothing that a game is likely to use.
constexpr Layer listLayer = Layer::screen(30000);

} // namespace

DropdownItem::DropdownItem(std::string_view text)
    : Styled(WidgetKind::ListItem, text, CaptionFit{{2 * textInset, 12}}) {}

void DropdownItem::onDraw(RenderQueue& queue, const RenderState& state) {
    UIElement::onDraw(queue, state);
    const WidgetPainter paint = painter(queue, state);
    paint.panel();
    paint.text(caption(), {{textInset, 0}, size()}, {0, 0.5f});
    if (this->state().checked) {
        paint.skin(look().fill, {{4, 8}, {3, size().y - 16}});
    }
}

/// A child of the root, so that nothing trims or covers it.
class Dropdown::List : public Panel {
public:
    explicit List(Dropdown* owner)
        : Panel(Layout{.padding = Insets::all(listPadding)}), owner_(*owner),
          view_(add<ScrollView>(Layout{.gap = {}, .alignX = Alignment::Stretch})) {
        setLayer(listLayer);
        setTheme(owner->theme());
        clickedOutside.connect([this] { onCancel(); });
    }

    [[nodiscard]] WidgetId id() const { return widgetId(); }
    [[nodiscard]] UIElement& items() const { return view_->content(); }

    bool onCancel() override {
        close();
        return true;
    }

    void onLateUpdate() override {
        if (!owner_ || !owner_->widgetId().info().takesInput() || core().focus().topModal() != id()) {
            close();
        } else if (const WidgetRegion* region = core().regions().find(owner_->widgetId())) {
            beside_ = region->bounds();
        }
    }

private:
    /// It outlives a dropdown whose class has an `onDestroy` of its own.
    void close() {
        if (owner_) {
            owner_->close();
        } else {
            destroy();
        }
    }

    void describe(WidgetInfo& info) const override { info.scope = Navigation::InOrder; }
    void onModalEnd() override { onCancel(); }

    /// Below the dropdown, or above it if that has more room and it needs it.
    void measure(int axis) override {
        const Vec2 screen = scene().window().canvas().size;
        const Vec2 needed = items().naturalSize() + 2 * listPadding;
        const float below = screen.y - beside_.end().y - 2 * listPadding;
        const float above = beside_.location.y - 2 * listPadding;
        const bool drops = below >= std::min({needed.y, tallestList, above});
        const float height = std::min({needed.y, tallestList, std::max(drops ? below : above, 40.f)});
        const float width = std::max(beside_.size.x, needed.x + (height < needed.y ? 2 * ScrollBar::thickness : 0));
        if (axis == 1 && width != size().x) {
            layOutAgain();
        }
        view_->setSize(glm::ceil(Vec2{width, height}) - 2 * listPadding);
        setLocation(glm::round(Vec2{std::max(std::min(beside_.location.x, screen.x - width), 0.f),
                                    drops ? beside_.end().y + listPadding : above + listPadding - height}));
        Panel::measure(axis);
    }

    NodeRef<Dropdown> owner_;
    NodeRef<ScrollView> view_;
    /// The dropdown's box on the screen.
    Rect beside_ = owner_->bounds();
};

Dropdown::Dropdown(Options options)
    : Styled(WidgetKind::Button),
      caption_(services().get<Typesetter>(), {}, {.size = theme().fontSize, .font = theme().font, .maxLines = 1}) {
    setOptions(std::move(options));
}

void Dropdown::open() {
    if (list_ || options().empty() || !widgetId().info().takesInput()) {
        return;
    }
    const NodeRef<List> list = list_ = scene().add<List>(this);
    addItems<DropdownItem>(list->items());
    setCheckedState(true);
    core().focus().pushModal(list->id());
    if (const NodeRef<UIElement> item = selectedItem()) {
        item->focus();
    }
}

void Dropdown::close() {
    if (const NodeRef<List> list = std::exchange(list_, {})) {
        const WidgetId id = list->id();
        list->destroy();
        setCheckedState(false);
        core().focus().closeModal(id);
    }
}

void Dropdown::onItemClicked(std::size_t index) {
    close();
    choose(index);
}

void Dropdown::onOptionsChanged() {
    close();
    fitOptions();
}

void Dropdown::onSelectionChanged() { caption_.setText(options().empty() ? "" : options()[selected()]); }

void Dropdown::onRestyle() {
    TextStyle style = caption_.style();
    const bool resized = std::exchange(style.size, theme().fontSize) != theme().fontSize || style.font != theme().font;
    style.font = theme().font;
    style.color = look().text;
    caption_.setStyle(style);
    if (resized) {
        fitOptions();
    }
}

void Dropdown::fitOptions() {
    Vec2 largest{};
    for (const std::string& option : options()) {
        largest = glm::max(largest, services().get<Typesetter>().measure(option, caption_.style()));
    }
    CaptionFit fit = widgetMetrics::button;
    fit.padding.x = textInset + arrowRoom;
    setContentSize(fit.around(largest));
}

void Dropdown::onDraw(RenderQueue& queue, const RenderState& state) {
    UIElement::onDraw(queue, state);
    const WidgetPainter paint = painter(queue, state);
    paint.panel();
    caption_.setBox({std::max(size().x - textInset - arrowRoom, 1.f), 0});
    paint.text(caption_, {{textInset, 0}, size()}, {0, 0.5f});
    const float droop = isOpen() ? -5 : 5;
    const Vec2 tip{size().x - arrowRoom / 2 - 2, (size().y + droop) / 2};
    paint.stroke(tip - Vec2{5, droop}, tip, look().faintText);
    paint.stroke(tip, tip + Vec2{5, -droop}, look().faintText);
}

} // namespace hibana
