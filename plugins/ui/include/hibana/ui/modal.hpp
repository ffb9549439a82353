#pragma once

#include <hibana/ui/groups.hpp>

namespace hibana {

/// A dimmed screen with a panel in its middle, which lays its children out in a column. Add it to a scene's root. It
/// starts closed, and while it is open the arrows go to the nearest widget in it.
class Modal : public Styled<Modal> {
public:
    /// Over `Layer::ui()`.
    static constexpr Layer modalLayer = Layer::screen(1100);

    /// It has an empty panel.
    Modal();

    /// It was open, and is now closed and hidden.
    Signal<> closed;

    /// What its contents are added to.
    [[nodiscard]] Panel& panel() const { return *panel_; }
    /// These three are the panel's.
    template <class T, class... Args>
    NodeRef<T> add(Args&&... args) {
        return panel().add<T>(std::forward<Args>(args)...);
    }
    void destroyChildren() const { panel().destroyChildren(); }
    void setLayout(const std::optional<Layout>& layout) override { panel().setLayout(layout); }

    /// Shows it over all modals that are open, and makes it the top one.
    void open();
    void close();
    [[nodiscard]] bool isOpen() const;
    /// Whether `Cancel` and a click outside the panel close it. They do by default.
    void setDismissible(bool dismissible) { dismissible_ = dismissible; }

    bool onCancel() override;
    void onDraw(RenderQueue& queue, const RenderState& state) override;

private:
    void describe(WidgetInfo& info) const override { info.scope = Navigation::Nearest; }
    void onModalEnd() override;

    NodeRef<Panel> panel_;
    bool dismissible_ = true;
};

} // namespace hibana
