#include <hibana/ui/tab_bar.hpp>

namespace hibana {

Tab::Tab(std::string_view text) : Styled(WidgetKind::Tab, text, CaptionFit{{32, 16}, {0, 36}}, 0.5f) {
    setFocusable(false);
}

void Tab::onDraw(RenderQueue& queue, const RenderState& state) {
    UIElement::onDraw(queue, state);
    const WidgetPainter paint = painter(queue, state);
    paint.button(caption());
    if (this->state().checked) {
        paint.skin(look().fill, {{6, size().y - 3}, {size().x - 12, 3}});
    }
}

TabBar::TabBar(Options options) : Styled(WidgetKind::Plain) {
    UIElement::setLayout(Layout{.flow = Flow::Row, .gap = {4, 4}, .alignY = Alignment::Stretch});
    setOptions(std::move(options));
}

void TabBar::setPage(std::size_t index, Node& page) {
    if (index >= pages_.size()) {
        throw Error("there is no tab ", index, " to give a page; there are ", pages_.size(), ", counted from 0");
    }
    pages_[index] = NodeRef<Node>(page);
    onSelectionChanged();
}

void TabBar::onSubmit() { choose(selected() + 1 < options().size() ? selected() + 1 : 0); }

bool TabBar::onNavigate(Direction direction) {
    const float way = toVector(direction).x;
    if (way > 0 || (way < 0 && selected() > 0)) {
        choose(way > 0 ? selected() + 1 : selected() - 1);
    }
    return way != 0;
}

void TabBar::onDraw(RenderQueue& queue, const RenderState& state) {
    UIElement::onDraw(queue, state);
    painter(queue, state).panel();
}

void TabBar::onOptionsChanged() {
    for (std::size_t dropped = options().size(); dropped < pages_.size(); ++dropped) {
        if (pages_[dropped]) {
            pages_[dropped]->setVisible(false);
        }
    }
    pages_.resize(options().size());
    addItems<Tab>(*this);
}

void TabBar::onSelectionChanged() {
    for (const NodeRef<Node>& page : pages_) {
        if (page) { // Tabs may share a page.
            page->setVisible(page == pages_[selected()]);
        }
    }
}

} // namespace hibana
