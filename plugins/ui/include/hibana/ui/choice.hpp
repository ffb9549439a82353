#pragma once

#include <hibana/ui/captioned.hpp>

namespace hibana {

class ChoiceItem;

/// The texts that the player chooses among.
using Options = std::vector<std::string>;

/// An element with options, of which one is selected.
class Choice : public UIElement {
public:
    /// The player selected another one.
    Signal<std::size_t> changed;

    /// The texts to choose from.
    [[nodiscard]] const Options& options() const { return options_; }
    /// Selects the first.
    void setOptions(Options options);
    /// An index into the options; 0 while there are none.
    [[nodiscard]] std::size_t selected() const { return selected_; }
    /// Throws if there is no such option.
    void setSelected(std::size_t index);

protected:
    /// For its subclasses.
    explicit Choice(WidgetKind kind) : UIElement(kind) {}

    /// Selects it for the player, if it is still there.
    void choose(std::size_t index);
    /// Replaces the items with one new child of `parent` for each option.
    template <class Item>
    void addItems(Node& parent) {
        destroyItems();
        for (const std::string& option : options_) {
            adopt(parent.add<Item>(option));
        }
        markSelectedItem();
    }
    [[nodiscard]] NodeRef<UIElement> selectedItem() const;

    /// A subclass follows each change in these.
    virtual void onOptionsChanged() = 0;
    virtual void onSelectionChanged() {}
    virtual void onItemClicked(std::size_t index) { choose(index); }

private:
    void destroyItems();
    void adopt(const NodeRef<ChoiceItem>& item);
    void markSelectedItem();

    Options options_;
    std::vector<NodeRef<ChoiceItem>> items_;
    std::size_t selected_ = 0;
};

/// One option as the player sees it. Its state is `checked` while it is the selected one.
class ChoiceItem : public Captioned {
protected:
    using Captioned::Captioned;

private:
    friend class Choice;
};

} // namespace hibana
