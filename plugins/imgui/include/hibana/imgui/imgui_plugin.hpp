#pragma once

#include <hibana/core/signal.hpp>
#include <hibana/core/stepper.hpp>
#include <hibana/platform/window.hpp>
#include <hibana/render/renderer.hpp>
#include <hibana/scene/hooks.hpp>

namespace hibana {

/// The plugin for Dear ImGui. Call `ImGui::` from any update or draw hook. It is drawn over everything, in the window's
/// logical pixels, and keeps the input that it uses from the game. It writes no `imgui.ini`.
class ImGuiPlugin : public Updatable, public Disposable {
public:
    /// Ahead of the UI.
    static constexpr int inputPriority = -1000;

    /// Makes a context, in which a callback of `use` may add fonts.
    ImGuiPlugin(Renderer& renderer, Window& window, Stepper& stepper);
    ~ImGuiPlugin() override;

    /// Once in each frame, after the game is drawn. Windows made here stay while the `Stepper` is paused.
    Signal<> drawing;

    /// `ImGui::Image` for a texture. A size of zero is the texture's own.
    void image(const Texture& texture, Vec2 size = {});

    [[nodiscard]] int priority() const override { return inputPriority; }
    [[nodiscard]] bool runsWhilePaused() const override { return true; }
    bool onInput(const Event& event) override;
    void onFixedUpdate() override { beginFrame(); }
    void onUpdate() override { beginFrame(); }
    void onLateUpdate() override { beginFrame(); }
    void onFrameEnd() override;
    void onDispose() override;

private:
    struct Parts;

    void beginFrame();
    void draw(RenderQueue& queue);

    Renderer& renderer_;
    Window& window_;
    const Stepper& stepper_;
    std::unique_ptr<Parts> parts_;
};

} // namespace hibana
