#include "controls.hpp"

#include <imgui.h>

#include <array>

namespace hibana::imgui {

void showText(std::string_view text) {
    ImGui::TextUnformatted(std::to_address(text.begin()), std::to_address(text.end()));
}

std::string shortName(TypeId type) {
    constexpr std::string_view prefix = "hibana::";
    const std::string name = typeName(type);
    return name.starts_with(prefix) ? name.substr(prefix.size()) : name;
}

bool showChoice(std::string_view text, bool selected) {
    const float left = ImGui::GetCursorPosX();
    const bool clicked = ImGui::Selectable("##choice", selected);
    ImGui::SameLine();
    ImGui::SetCursorPosX(left);
    showText(text.substr(0, text.find('\n')));
    return clicked;
}

void showRows(std::size_t count, FunctionRef<void(std::size_t)> showRow) {
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(count)); clipper.Step();) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            ImGui::PushID(row);
            showRow(static_cast<std::size_t>(row));
            ImGui::PopID();
        }
    }
}

void showList(std::size_t count, FunctionRef<void(std::size_t)> showRow) {
    ImGui::BeginChild("list", {0, ImGui::GetContentRegionAvail().y * 0.45f});
    showRows(count, showRow);
    ImGui::EndChild();
    ImGui::Separator();
}

bool editPoint(const char* label, Vec2& point, float speed) {
    std::array values{point.x, point.y};
    const bool changed = ImGui::DragFloat2(label, values.data(), speed);
    point = {values[0], values[1]};
    return changed;
}

bool editTransform(Transform& transform) {
    bool changed = editPoint("location", transform.location, 1);
    if (float degrees = transform.angle.degrees(); ImGui::DragFloat("angle", &degrees)) {
        transform.angle = Angle::degrees(degrees);
        changed = true;
    }
    return editPoint("scale", transform.scale, 0.01f) || changed;
}

} // namespace hibana::imgui
