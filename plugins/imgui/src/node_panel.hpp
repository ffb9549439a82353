#pragma once

#include <hibana/scene/node.hpp>

namespace hibana::imgui {

/// A scene's node tree, and the node that is picked in it.
class NodePanel {
public:
    void show(Node& root);

private:
    struct Row {
        Node* node = nullptr;
        int depth = 0;
    };

    void listRows(Node& root);
    void showRow(const Row& row);
    static void edit(Node& node);

    std::vector<Row> rows_;
    std::vector<NodeRef<Node>> unfolded_;
    NodeRef<Node> picked_;
};

} // namespace hibana::imgui
