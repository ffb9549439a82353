#pragma once

#include "render/radix_sort.hpp"

#include <hibana/scene/node.hpp>

#include <memory>
#include <vector>

namespace hibana {

/// The children of one node. Adding and removing take constant time; order is restored when it is next needed.
///
/// It also remembers which children update, and where those that have not changed draw, so that the others are skipped
/// without a look at their memory.
class NodeBranch {
public:
    struct Entry {
        Node* node = nullptr;
        std::uint32_t slot = 0;
    };

    /// All that a child and its descendants draw lies in `area`, in the parent's coordinates.
    struct Footprint {
        Rect area{};
        Layer layer{};
        bool known = false;
        /// Hidden, or with nothing to draw.
        bool blank = false;
    };

    void insert(std::unique_ptr<Node> child);
    [[nodiscard]] std::unique_ptr<Node> remove(Node& child);
    [[nodiscard]] std::vector<std::unique_ptr<Node>> removeAll();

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

    /// Appends the descendants that update in a phase: depth first, in creation order.
    void listUpdating(detail::UpdatePhase phase, std::vector<Node*>& nodes);
    /// Call it when a child's `updatesBelow_` has grown.
    void noteUpdates(const Node& child);

    /// A snapshot that only the next call changes, so it may be walked while the branch is being changed. It is sorted
    /// by `zIndex` if there is a sorter.
    [[nodiscard]] std::span<const Entry> drawOrder(RadixSorter<Entry>* sorter);
    void invalidateDrawOrder() { drawOrderStale_ = true; }

    /// Null if it is not known.
    [[nodiscard]] const Footprint* footprintOf(const Entry& entry) const {
        return knownCount_ > 0 && !drawOrderStale_ && footprints_[entry.slot].known ? &footprints_[entry.slot]
                                                                                    : nullptr;
    }
    /// Works out and remembers a node's footprint, if those of its children are known.
    static void survey(Node& node);
    /// Forgets a node's footprint, and those of its ancestors.
    static void forget(Node& node);

private:
    struct Updates {
        detail::UpdatePhases own;
        detail::UpdatePhases below;
    };

    [[nodiscard]] static Footprint measure(const Node& node);
    void compact();
    void forgetChild(Node& child);

    /// Null where a child has left.
    std::vector<std::unique_ptr<Node>> slots_;
    std::vector<Entry> drawOrder_;
    /// By slot. Empty until the first is known.
    std::vector<Footprint> footprints_;
    /// By slot, as far as the last child that needs one.
    std::vector<Updates> updates_;
    std::size_t knownCount_ = 0;
    std::size_t holes_ = 0;
    std::uint64_t lastSerial_ = 0;
    bool shuffled_ = false;
    bool drawOrderStale_ = false;
};

} // namespace hibana
