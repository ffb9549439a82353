#include "controls.hpp"
#include "node_panel.hpp"

#ifdef HIBANA_INSPECTS_ECS
#include "world_panels.hpp"
#endif

#include <hibana/core/stepper.hpp>
#include <hibana/imgui/inspector.hpp>
#include <hibana/render/renderer.hpp>
#include <hibana/scene/scenes.hpp>

#include <imgui.h>

#include <array>

namespace hibana {
namespace {

void showDrawCalls(const RenderStats& stats) {
    constexpr std::array causes{"the end of the frame",
                                "another render target",
                                "a custom command",
                                "another material",
                                "the blend mode Multiply",
                                "a mask, or a turned or rounded trim",
                                "a texture that stands alone",
                                "a crowd with a cheaper shader",
                                "batching being off"};
    imgui::showText(concat(stats.drawCalls, " calls, ", stats.quads, " quads"));
    imgui::showRows(stats.calls.size(), [&](std::size_t row) {
        const auto [quads, end] = stats.calls[row];
        imgui::showText(concat(row + 1, ": ", quads, " quads, ended by ", causes.at(static_cast<std::size_t>(end))));
    });
}

void showPages(const Renderer& renderer, ImGuiPlugin& plugin) {
    for (int page = 0; page < renderer.stats().texturePages; ++page) {
        const Texture texture = renderer.texturePage(page);
        imgui::showText(concat("Page ", page, ", ", texture.size().x, "x", texture.size().y));
        plugin.image(texture, Vec2(ImGui::GetContentRegionAvail().x));
    }
}

} // namespace

struct Inspector::Panels {
    imgui::NodePanel nodes;
#ifdef HIBANA_INSPECTS_ECS
    imgui::EntityPanel entities;
#endif
};

Inspector::Inspector(ImGuiPlugin& imgui, Services& services)
    : imgui_(imgui), services_(services), panels_(std::make_unique<Panels>()) {
    imgui.drawing.connect(this, [this] { show(); });
}

Inspector::~Inspector() = default;

void Inspector::open(InspectorTab tab) {
    open_ = true;
    wantedTab_ = tab;
}

void Inspector::close() {
    open_ = false;
    services_.get<Stepper>().setPaused(false);
}

bool Inspector::onInput(const Event& event) {
    const auto* key = std::get_if<KeyEvent>(&event);
    if (key == nullptr || *key != KeyEvent{Key::F12, true}) {
        return false;
    }
    if (std::exchange(open_, true)) {
        close();
    }
    return true;
}

void Inspector::show() {
    if (!open_) {
        return;
    }
    ImGui::SetNextWindowPos({8, 8}, ImGuiCond_FirstUseEver);
    ImGui::SetNextWindowSize({420, std::fmin(520.f, ImGui::GetIO().DisplaySize.y - 16)}, ImGuiCond_FirstUseEver);
    bool stays = true;
    if (ImGui::Begin("Inspector", &stays)) {
        showTransport();
        Scene* scene = showScenes();
        if (scene != nullptr && ImGui::BeginTabBar("tabs")) {
            showTab(InspectorTab::Nodes, "Nodes", [&] { panels_->nodes.show(scene->root()); });
#ifdef HIBANA_INSPECTS_ECS
            if (auto* world = scene->services().tryGet<World>()) {
                showTab(InspectorTab::Entities, "Entities",
                        [&] { panels_->entities.show(*world, services_.get<FieldRegistry>()); });
                showTab(InspectorTab::Systems, "Systems", [&] { imgui::showSystems(*world); });
            }
#endif
            const Renderer& renderer = services_.get<Renderer>();
            showTab(InspectorTab::DrawCalls, "Draw calls", [&] { showDrawCalls(renderer.stats()); });
            showTab(InspectorTab::Textures, "Textures", [&] { showPages(renderer, imgui_); });
            ImGui::EndTabBar();
            wantedTab_.reset();
        }
    }
    ImGui::End();
    if (!stays) {
        close();
    }
}

void Inspector::showTransport() {
    auto& stepper = services_.get<Stepper>();
    if (ImGui::Button(stepper.isPaused() ? "Resume###pause" : "Pause###pause", {60, 0})) {
        stepper.setPaused(!stepper.isPaused());
    }
    ImGui::SameLine();
    if (ImGui::Button("Step", {60, 0})) {
        stepper.step();
    }
    ImGui::SameLine();
    const Time& time = services_.get<Time>();
    imgui::showText(concat("Frame ", time.frameCount(), ", ", std::lround(time.frameRate()), " a second"));
}

Scene* Inspector::showScenes() {
    const Scenes& scenes = services_.get<Scenes>();
    sceneDepth_ = sceneDepth_ < scenes.size() ? sceneDepth_ : 0;
    imgui::showRows(scenes.size(), [&](std::size_t depth) {
        const TypeId type = scenes.at(scenes.size() - 1 - depth).services().get<SceneInfo>().type;
        if (imgui::showChoice(concat(depth == 0 ? "Top scene: " : "Covered:   ", imgui::shortName(type)),
                              depth == sceneDepth_)) {
            sceneDepth_ = depth;
        }
    });
    return scenes.size() > 0 ? &scenes.at(scenes.size() - 1 - sceneDepth_) : nullptr;
}

void Inspector::showTab(InspectorTab tab, const char* name, FunctionRef<void()> showContents) {
    if (ImGui::BeginTabItem(name, nullptr, wantedTab_ == tab ? ImGuiTabItemFlags_SetSelected : 0)) {
        ImGui::BeginChild("contents");
        showContents();
        ImGui::EndChild();
        ImGui::EndTabItem();
    }
}

} // namespace hibana
