#include <hibana/ui/choice.hpp>

namespace hibana {

void Choice::setOptions(Options options) {
    options_ = std::move(options);
    selected_ = 0;
    onOptionsChanged();
    onSelectionChanged();
}

void Choice::setSelected(std::size_t index) {
    if (index >= options_.size()) {
        throw Error("there is no option ", index, " to select; there are ", options_.size(), ", counted from 0");
    }
    selected_ = index;
    markSelectedItem();
    onSelectionChanged();
}

void Choice::choose(std::size_t index) {
    if (index != selected_ && index < options_.size()) {
        setSelected(index);
        changed.emit(index);
    }
}

NodeRef<UIElement> Choice::selectedItem() const {
    return selected_ < items_.size() ? items_[selected_] : NodeRef<ChoiceItem>();
}

void Choice::destroyItems() {
    for (const NodeRef<ChoiceItem>& item : std::exchange(items_, {})) {
        if (item) {
            item->destroy();
        }
    }
}

void Choice::adopt(const NodeRef<ChoiceItem>& item) {
    item->clicked.connect(this, [this, index = items_.size()] { onItemClicked(index); });
    items_.push_back(item);
}

void Choice::markSelectedItem() {
    for (std::size_t i = 0; i < items_.size(); ++i) {
        if (items_[i]) {
            items_[i]->setCheckedState(i == selected_);
        }
    }
}

} // namespace hibana
