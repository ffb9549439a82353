#pragma once

#include <hibana/ui/choice.hpp>

namespace hibana {

/// One option of an open `Dropdown`, which makes them.
class DropdownItem : public Styled<DropdownItem, ChoiceItem> {
public:
    /// For `Dropdown`.
    explicit DropdownItem(std::string_view text);

    void onDraw(RenderQueue& queue, const RenderState& state) override;
};

/// Shows the selected option, and when clicked a list of all. The list is a modal over everything, which scrolls if it
/// is long. It fits its widest option until it is given a size.
class Dropdown : public Styled<Dropdown, Choice> {
public:
    /// It starts closed.
    explicit Dropdown(Options options = {});

    /// Whether its list is showing.
    [[nodiscard]] bool isOpen() const { return static_cast<bool>(list_); }
    /// Does nothing unless it has options, and is shown and interactable.
    void open();
    void close();

    void onClick() override { open(); }
    void onDraw(RenderQueue& queue, const RenderState& state) override;
    void onDestroy() override { close(); }

private:
    class List;

    void onOptionsChanged() final;
    void onSelectionChanged() final;
    void onItemClicked(std::size_t index) override;
    void onRestyle() override;
    void fitOptions();

    TextBlock caption_;
    NodeRef<List> list_;
};

} // namespace hibana
