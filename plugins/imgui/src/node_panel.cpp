#include "node_panel.hpp"

#include "controls.hpp"

#include <hibana/core/concat.hpp>

#include <imgui.h>

#include <algorithm>

namespace hibana::imgui {
namespace {

auto isNode(const Node& node) {
    return [&node](const NodeRef<Node>& each) { return each && &*each == &node; };
}

} // namespace

void NodePanel::show(Node& root) {
    std::erase_if(unfolded_, [](const NodeRef<Node>& node) { return !node; });
    listRows(root);
    showList(rows_.size(), [this](std::size_t row) { showRow(rows_[row]); });
    if (picked_) {
        edit(*picked_);
    }
}

void NodePanel::listRows(Node& root) {
    rows_.clear();
    for (std::vector<Row> waiting{{&root, -1}}; !waiting.empty();) {
        const Row row = waiting.back();
        waiting.pop_back();
        if (row.depth >= 0) {
            rows_.push_back(row);
        }
        if (row.depth < 0 || std::ranges::any_of(unfolded_, isNode(*row.node))) {
            const auto first = std::ssize(waiting);
            row.node->forEachChild([&](Node& child) { waiting.push_back({&child, row.depth + 1}); });
            std::reverse(waiting.begin() + first, waiting.end());
        }
    }
}

void NodePanel::showRow(const Row& row) {
    Node& node = *row.node;
    int children = 0;
    node.forEachChild([&children](Node&) { ++children; });
    const float left = ImGui::GetCursorPosX() + 14 * static_cast<float>(row.depth);
    if (children > 0) {
        const bool unfolded = std::ranges::any_of(unfolded_, isNode(node));
        ImGui::SetCursorPosX(left);
        if (ImGui::SmallButton(unfolded ? "-" : "+") && std::erase_if(unfolded_, isNode(node)) == 0) {
            unfolded_.emplace_back(node);
        }
        ImGui::SameLine();
    }
    ImGui::SetCursorPosX(left + 20);
    const std::string title =
        concat(shortName(typeId(typeid(node))), " ", node.name(), children > 0 ? concat(" (", children, ")") : "");
    if (showChoice(title, isNode(node)(picked_))) {
        picked_ = NodeRef<Node>(node);
    }
}

void NodePanel::edit(Node& node) {
    if (Transform transform{node.location(), node.angle(), node.scale()}; editTransform(transform)) {
        node.setLocation(transform.location);
        node.setAngle(transform.angle);
        node.setScale(transform.scale);
    }
    if (Vec2 size = node.size(); editPoint("size", size, 1)) {
        node.setSize({std::fmax(size.x, 0), std::fmax(size.y, 0)});
    }
    if (int zIndex = node.zIndex(); ImGui::DragInt("zIndex", &zIndex, 0.1f)) {
        node.setZIndex(zIndex);
    }
    if (float opacity = node.opacity(); ImGui::SliderFloat("opacity", &opacity, 0, 1)) {
        node.setOpacity(opacity);
    }
    if (bool visible = node.isVisible(); ImGui::Checkbox("visible", &visible)) {
        node.setVisible(visible);
    }
}

} // namespace hibana::imgui
