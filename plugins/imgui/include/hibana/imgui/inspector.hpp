#pragma once

#include <hibana/core/function_ref.hpp>
#include <hibana/core/service_registry.hpp>
#include <hibana/imgui/imgui_plugin.hpp>

#ifdef HIBANA_INSPECTS_ECS
#include <hibana/ecs/field.hpp>
#endif

namespace hibana {

/// A page of the inspector.
enum class InspectorTab : std::uint8_t { Nodes, Entities, Systems, DrawCalls, Textures };

/// A window on the running game: its scenes, nodes, entities, systems, draw calls and texture pages, with pause and
/// single step. F12 opens and closes it. It brings `ImGuiPlugin`.
class Inspector : public Updatable {
public:
#ifdef HIBANA_INSPECTS_ECS
    /// The fields of components that it shows and edits.
    using Config = FieldRegistry;
#endif

    /// Registers what it needs.
    static void install(ServiceRegistry& registry) { registry.use<ImGuiPlugin>(); }

    /// For the container.
    Inspector(ImGuiPlugin& imgui, Services& services);
    ~Inspector() override;

    /// It starts closed.
    [[nodiscard]] bool isOpen() const { return open_; }
    /// Opens it at that tab.
    void open(InspectorTab tab = InspectorTab::Nodes);
    /// The game goes on, whoever had paused the `Stepper`.
    void close();

    [[nodiscard]] int priority() const override { return ImGuiPlugin::inputPriority - 1; }
    [[nodiscard]] bool runsWhilePaused() const override { return true; }
    bool onInput(const Event& event) override;

    /// Makes it an `Owner`.
    [[nodiscard]] const LifetimeWatch& lifetime() const { return lifetime_.watch(); }

private:
    struct Panels;

    void show();
    void showTransport();
    [[nodiscard]] class Scene* showScenes();
    void showTab(InspectorTab tab, const char* name, FunctionRef<void()> showContents);

    ImGuiPlugin& imgui_;
    Services& services_;
    std::unique_ptr<Panels> panels_;
    std::optional<InspectorTab> wantedTab_;
    /// Counted from the top.
    std::size_t sceneDepth_ = 0;
    bool open_ = false;
    Lifetime lifetime_;
};

} // namespace hibana
