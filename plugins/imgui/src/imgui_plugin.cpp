#include "input_feeder.hpp"

#include <hibana/core/stepper.hpp>
#include <hibana/imgui/imgui_plugin.hpp>
#include <hibana/platform/window.hpp>
#include <hibana/render/mesh.hpp>
#include <hibana/render/renderer.hpp>

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <bit>

namespace hibana {
namespace {

/// ImGui's id is a pointer or a number, by its version. Here it is a place in the frame's list of textures, from 1.
ImTextureID textureIdOf(std::size_t place) { return std::bit_cast<ImTextureID>(std::uint64_t{place + 1}); }
std::size_t placeOf(ImTextureID id) { return static_cast<std::size_t>(std::bit_cast<std::uint64_t>(id) - 1); }

/// Whether a window of ImGui's is under a point. ImGui itself would know only in its next frame, too late for a click
/// that comes with the move.
bool hasWindowAt(Vec2 point) {
    return std::ranges::any_of(ImGui::GetCurrentContext()->Windows, [point](const ImGuiWindow* window) {
        return window->Active && !window->Hidden && (window->Flags & ImGuiWindowFlags_NoMouseInputs) == 0 &&
               window->OuterRectClipped.Contains(ImVec2{point.x, point.y});
    });
}

} // namespace

struct ImGuiPlugin::Parts {
    explicit Parts(Window& shown) : window(shown) {}

    static ImGuiContext* createContext() {
        ImGuiContext* made = ImGui::CreateContext();
        ImGui::SetCurrentContext(made);
        return made;
    }

    static void lendClipboard() {
#if IMGUI_VERSION_NUM >= 19110
        ImGuiPlatformIO& io = ImGui::GetPlatformIO();
        io.Platform_GetClipboardTextFn = [](ImGuiContext*) { return paste(); };
        io.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) { current().window.setClipboard(text); };
#else
        ImGuiIO& io = ImGui::GetIO();
        io.GetClipboardTextFn = [](void*) { return paste(); };
        io.SetClipboardTextFn = [](void*, const char* text) { current().window.setClipboard(text); };
#endif
    }
    static Parts& current() { return *static_cast<Parts*>(ImGui::GetIO().BackendPlatformUserData); }
    static const char* paste() { return (current().pasted = current().window.clipboard()).c_str(); }

    void drawCommand(RenderQueue& queue, const ImDrawList& list, const ImDrawCmd& command) {
        vertices.clear();
        for (const ImDrawIdx index : std::span(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
            const ImDrawVert& vertex = list.VtxBuffer.Data[command.VtxOffset + index];
            vertices.push_back(
                {{vertex.pos.x, vertex.pos.y}, {vertex.uv.x, vertex.uv.y}, std::bit_cast<Rgba>(vertex.col)});
        }
        if (placeOf(command.GetTexID()) >= textures.size()) {
            throw Error("ImGui was given a texture id that is not Hibana's; show a texture with ImGuiPlugin::image");
        }
        const ImVec4 clip = command.ClipRect;
        queue.setScope({});
        queue.trim(Affine{.origin = {clip.x, clip.y}},
                   {std::max(clip.z - clip.x, 0.f), std::max(clip.w - clip.y, 0.f)});
        drawTriangles(queue, textures[placeOf(command.GetTexID())], vertices);
    }

    Window& window;
    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context{createContext(), ImGui::DestroyContext};
    imgui::InputFeeder input;
    /// The font's, and then those of this frame.
    std::vector<Texture> textures;
    std::vector<MeshVertex> vertices;
    std::string pasted;
    Vec2 pointer{-1, -1};
    bool inFrame = false;
};

ImGuiPlugin::ImGuiPlugin(Renderer& renderer, Window& window, Stepper& stepper)
    : renderer_(renderer), window_(window), stepper_(stepper), parts_(std::make_unique<Parts>(window)) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.BackendPlatformUserData = parts_.get();
    Parts::lendClipboard();
    renderer.setOverlay([this](RenderQueue& queue) { draw(queue); });
}

ImGuiPlugin::~ImGuiPlugin() {
    ImGui::SetCurrentContext(parts_->context.get());
    // A frame that an exception cut short is left open, because ending it would assert.
    ImGui::GetIO().BackendPlatformUserData = nullptr;
}

void ImGuiPlugin::onDispose() { renderer_.setOverlay({}); }

bool ImGuiPlugin::onInput(const Event& event) {
    ImGui::SetCurrentContext(parts_->context.get());
    if (const auto* move = std::get_if<MouseMoveEvent>(&event)) {
        const CanvasLayout canvas = window_.canvas();
        parts_->pointer = (move->position * canvas.scale + Vec2(canvas.viewport.location)) / window_.pixelRatio();
        parts_->input.add(MouseMoveEvent{parts_->pointer});
        return false;
    }
    parts_->input.add(event);
    if (std::holds_alternative<MouseButtonEvent>(event) || std::holds_alternative<MouseWheelEvent>(event)) {
        return hasWindowAt(parts_->pointer) || !parts_->context->OpenPopupStack.empty();
    }
    return ImGui::GetIO().WantCaptureKeyboard &&
           (std::holds_alternative<KeyEvent>(event) || std::holds_alternative<TextEvent>(event));
}

void ImGuiPlugin::beginFrame() {
    ImGui::SetCurrentContext(parts_->context.get());
    if (parts_->inFrame) {
        return;
    }
    ImGuiIO& io = ImGui::GetIO();
    if (parts_->textures.empty() || !io.Fonts->IsBuilt()) {
        unsigned char* bytes = nullptr;
        Vec2i size{};
        io.Fonts->GetTexDataAsRGBA32(&bytes, &size.x, &size.y);
        const auto count = static_cast<std::size_t>(std::int64_t{4} * size.x * size.y);
        parts_->textures = {renderer_.createTexture(Image::fromBytes(size, 4, {bytes, count}), {Filter::Linear})};
        io.Fonts->SetTexID(textureIdOf(0));
    }
    parts_->textures.resize(1);
    const Vec2 size = window_.size();
    io.DisplaySize = {size.x, size.y};
    io.DeltaTime = static_cast<float>(std::clamp(stepper_.frameLength().count(), 1e-4, 1.0));
    parts_->input.feed();
    ImGui::NewFrame();
    parts_->inFrame = true;
}

void ImGuiPlugin::image(const Texture& texture, Vec2 size) {
    beginFrame();
    size = size != Vec2{} ? size : texture.size();
    parts_->textures.push_back(texture);
    ImGui::Image(textureIdOf(parts_->textures.size() - 1), {size.x, size.y});
}

void ImGuiPlugin::draw(RenderQueue& queue) {
    beginFrame();
    drawing.emit();
    parts_->inFrame = false;
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int i = 0; i < data.CmdListsCount; ++i) {
        const ImDrawList& list = *data.CmdLists[i];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            if (command.UserCallback == nullptr) {
                parts_->drawCommand(queue, list, command);
            }
        }
    }
}

void ImGuiPlugin::onFrameEnd() {
    // A minimised window draws nothing.
    if (std::exchange(parts_->inFrame, false)) {
        ImGui::SetCurrentContext(parts_->context.get());
        ImGui::EndFrame();
    }
}

} // namespace hibana
