#pragma once

#include <hibana/ui/choice.hpp>

namespace hibana {

/// One option of a `TabBar`, which makes them.
class Tab : public Styled<Tab, ChoiceItem> {
public:
    /// For `TabBar`.
    explicit Tab(std::string_view text);

    void onDraw(RenderQueue& queue, const RenderState& state) override;
};

/// A row of tabs. The focus stops at it once; left and right then select, and `Submit` selects the next.
class TabBar : public Styled<TabBar, Choice> {
public:
    /// It has a tab for each option.
    explicit TabBar(Options options = {});

    /// Keeps a node visible while this tab is selected, and hidden otherwise. Throws if there is no such tab.
    void setPage(std::size_t index, Node& page);

    void onSubmit() override;
    bool onNavigate(Direction direction) override;
    void onDraw(RenderQueue& queue, const RenderState& state) override;

private:
    void onOptionsChanged() final;
    void onSelectionChanged() final;

    std::vector<NodeRef<Node>> pages_;
};

} // namespace hibana
