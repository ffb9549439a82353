#pragma once

#include "render/radix_sort.hpp"

#include <hibana/scene/node.hpp>

#include <memory>
#include <vector>

namespace hibana {

/// The children of one node. Adding and removing take constant time; order is restored when it is next needed.
class NodeBranch {
public:
    void insert(std::unique_ptr<Node> child);
    [[nodiscard]] std::unique_ptr<Node> remove(Node& child);
    [[nodiscard]] std::vector<std::unique_ptr<Node>> removeAll() { return std::exchange(slots_, {}); }

    /// In creation order. `visit` must not change the branch.
    void forEach(const auto& visit) {
        if (shuffled_) {
            compact();
        }
        for (const std::unique_ptr<Node>& child : slots_) {
            if (child) {
                visit(*child);
            }
        }
    }

    /// A snapshot that only the next call changes, so it may be walked while the branch is being changed. It is sorted
    /// by `zIndex` if there is a sorter.
    [[nodiscard]] const std::vector<Node*>& drawOrder(RadixSorter<Node*>* sorter);
    void invalidateDrawOrder() { drawOrderStale_ = true; }

private:
    void compact();

    /// Null where a child has left.
    std::vector<std::unique_ptr<Node>> slots_;
    std::vector<Node*> drawOrder_;
    std::size_t holes_ = 0;
    std::uint64_t lastSerial_ = 0;
    bool shuffled_ = false;
    bool drawOrderStale_ = false;
};

} // namespace hibana
