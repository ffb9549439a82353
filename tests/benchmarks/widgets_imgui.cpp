#include "widget_workload.hpp"

#include <hibana/hibana.hpp>

#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

namespace bench {
namespace {

using namespace hibana;

class ImguiWidgets final : public WidgetContender {
public:
    ImguiWidgets(int count, PeerLook look) : items_(static_cast<std::size_t>(count)) {
        host_.start();
        ImGui::CreateContext();
        ImGuiIO& io = ImGui::GetIO();
        io.IniFilename = nullptr;
        io.DisplaySize = toImgui(widgetScreen);
        io.Fonts->AddFontFromFileTTF(BUILT_IN_FONT, widgetFontSize);
        ImGuiStyle& style = ImGui::GetStyle();
        style.FramePadding.y = (widgetSize.y - widgetFontSize) / 2;
        if (look == PeerLook::LikeHibana) {
            style.FrameRounding = style.GrabRounding = 6;
            style.FrameBorderSize = 1;
        }
        ImGui_ImplOpenGL3_Init("#version 330");
    }

    void change(int index, int frame) override {
        Item& item = items_[static_cast<std::size_t>(index)];
        if (widgetType(index) <= WidgetType::Label) {
            item.text = widgetText(index, frame);
        } else if (widgetType(index) == WidgetType::Checkbox) {
            item.checked = widgetChecked(frame);
        } else {
            item.value = widgetValue(index, frame);
        }
    }

    void point(Vec2 position, bool down) override {
        ImGui::GetIO().MousePos = toImgui(position);
        ImGui::GetIO().MouseDown[0] = down;
    }

    void draw() override {
        ImGui_ImplOpenGL3_NewFrame();
        ImGui::NewFrame();
        ImGui::SetNextWindowPos({0, 0});
        ImGui::SetNextWindowSize(toImgui(widgetScreen));
        ImGui::Begin("all", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground);
        ImGui::PushItemWidth(widgetSize.x);
        for (int index = 0; Item & item : items_) {
            show(index++, item);
        }
        ImGui::PopItemWidth();
        ImGui::End();
        ImGui::Render();
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        resume();
    }

    void resume() override { host_.get<Renderer>().finish(); }

    double checksum() override {
        double sum = 0;
        for (const Item& item : items_) {
            sum += (item.text.empty() ? 0 : checksumOf(item.text)) + (item.checked ? 1 : 0) +
                   static_cast<double>(item.value);
        }
        return sum;
    }

    int drawCalls() override { return ImGui::GetDrawData()->CmdLists[0]->CmdBuffer.Size; }

private:
    struct Item {
        std::string text;
        float value = 0;
        bool checked = false;
    };

    static ImVec2 toImgui(Vec2 value) { return {value.x, value.y}; }

    /// Sliders and bars show no number, as Hibana's do not.
    void show(int index, Item& item) {
        ImGui::SetCursorPos(toImgui(widgetLocation(index)));
        switch (widgetType(index)) {
        case WidgetType::Button:
            ImGui::PushID(index);
            clicks += ImGui::Button(item.text.c_str(), toImgui(widgetSize)) ? index : 0;
            ImGui::PopID();
            break;
        case WidgetType::Label:
            ImGui::TextUnformatted(item.text.data(), item.text.data() + item.text.size());
            break;
        case WidgetType::Checkbox:
            ImGui::PushID(index);
            ImGui::Checkbox("Sound", &item.checked);
            ImGui::PopID();
            break;
        case WidgetType::Slider:
            ImGui::PushID(index);
            ImGui::SliderFloat("", &item.value, 0, 1, "");
            ImGui::PopID();
            break;
        case WidgetType::ProgressBar:
            ImGui::ProgressBar(item.value, toImgui(widgetSize), "");
            break;
        }
    }

    /// It lends its graphics context.
    App host_ = App::create().window({.size = widgetScreen}).headless().build();
    std::vector<Item> items_;
};

} // namespace

std::unique_ptr<WidgetContender> imguiWidgets(int count, PeerLook look) {
    return std::make_unique<ImguiWidgets>(count, look);
}

} // namespace bench
