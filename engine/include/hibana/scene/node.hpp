#pragma once

#include <hibana/core/function_ref.hpp>
#include <hibana/core/services.hpp>
#include <hibana/core/transform.hpp>
#include <hibana/render/draw_key.hpp>
#include <hibana/scene/node_ref.hpp>
#include <hibana/scene/render_state.hpp>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace hibana {

class Assets;
class NodeTree;
class RenderQueue;
class Scene;
class Time;

namespace detail {
// A hook that is overridden has another class in its type, or is not public.
template <class T>
concept InheritsStart = std::same_as<decltype(&T::onStart), void (Node::*)()>;
template <class T>
concept InheritsFixedUpdate = std::same_as<decltype(&T::onFixedUpdate), void (Node::*)()>;
template <class T>
concept InheritsUpdate = std::same_as<decltype(&T::onUpdate), void (Node::*)()>;
template <class T>
concept InheritsLateUpdate = std::same_as<decltype(&T::onLateUpdate), void (Node::*)()>;

enum class UpdatePhase : std::uint8_t { Fixed, Main, Late };

/// A set of those.
struct UpdatePhases {
    std::uint8_t bits = 0;

    template <class T>
    [[nodiscard]] static constexpr UpdatePhases overriddenBy() {
        return {(InheritsFixedUpdate<T> ? 0U : 1U) | (InheritsUpdate<T> ? 0U : 2U) | (InheritsLateUpdate<T> ? 0U : 4U)};
    }
    [[nodiscard]] bool has(UpdatePhase phase) const { return (bits & 1U << static_cast<unsigned>(phase)) != 0; }
    /// Returns whether any was new.
    bool add(UpdatePhases more) { return std::exchange(bits, static_cast<std::uint8_t>(bits | more.bits)) != bits; }
};

template <class Owner>
Owner* ownerOf(auto Owner::* member);
template <class T>
using OwnerOfDraw = std::remove_pointer_t<decltype(ownerOf(&T::onDraw))>;
template <class T>
concept InheritsDraw = std::same_as<OwnerOfDraw<T>, Node>;
/// An inherited `drawnArea` says nothing about an `onDraw` that was written later.
template <class T>
concept KnowsDrawnArea = std::derived_from<std::remove_pointer_t<decltype(ownerOf(&T::drawnArea))>, OwnerOfDraw<T>>;
} // namespace detail

/// A thing in a scene's tree. Its own coordinates run from (0, 0) at the top left of its box to `size()`, and its
/// children are placed in them. Make one with `add<T>()`.
class Node : Pinned {
public:
    /// Throws outside `add<T>()`.
    Node();
    virtual ~Node();

    /// Builds a child. Its constructor takes services by reference, then `args`.
    template <class T, class... Args>
    NodeRef<T> add(Args&&... args) {
        static_assert(std::derived_from<T, Node>, "Only a public subclass of Node can be added to a node.");
        const Construction construction(*this);
        std::unique_ptr<T> child = services().make<T>(std::forward<Args>(args)...);
        NodeRef<T> handle(*child);
        adopt(std::move(child), {.updates = detail::UpdatePhases::overriddenBy<T>(),
                                 .start = !detail::InheritsStart<T>,
                                 .draws = !detail::InheritsDraw<T>,
                                 .knowsArea = detail::KnowsDrawnArea<T>});
        return handle;
    }

    /// Ends this node and its descendants at once, and frees them when the frame ends. Safe anywhere, and twice.
    void destroy();
    void destroyChildren();
    /// Moves the node under another of the same scene, keeping its own transform. Throws if that makes a cycle.
    void setParent(Node& parent);

    /// Empty for the root.
    [[nodiscard]] NodeRef<Node> parent() const;
    /// A copy of the list, in creation order.
    [[nodiscard]] std::vector<NodeRef<Node>> children() const;
    /// The same with no copy. `visit` must not add, move or destroy any of them.
    void forEachChild(FunctionRef<void(Node&)> visit) const;
    /// How often `setParent` has been called in this scene, for code that remembers something about ancestors.
    [[nodiscard]] std::uint64_t reparentCount() const;
    /// The first descendant, depth first, with this name and type; empty if there is none.
    template <class T = Node>
    [[nodiscard]] NodeRef<T> find(std::string_view name) const {
        return findNamed(name, [](const Node* node) { return dynamic_cast<const T*>(node) != nullptr; })
            .template as<T>();
    }

    /// For `find` and the inspector. It is empty by default, and need not be unique.
    [[nodiscard]] std::string_view name() const { return name_ ? *name_ : std::string_view(); }
    void setName(std::string_view name) { name_ = std::make_unique<std::string>(name); }

    /// Where the pivot is, in the parent's coordinates.
    [[nodiscard]] Vec2 location() const { return transform_.location; }
    void setLocation(Vec2 location) { change(transform_.location, location); }
    void move(Vec2 offset) { setLocation(location() + offset); }
    [[nodiscard]] Angle angle() const { return transform_.angle; }
    void setAngle(Angle angle) { change(transform_.angle, angle); }
    /// A negative scale mirrors.
    [[nodiscard]] Vec2 scale() const { return transform_.scale; }
    void setScale(Vec2 scale) { change(transform_.scale, scale); }
    void setScale(float scale) { setScale(Vec2(scale)); }
    /// The box, before scaling.
    [[nodiscard]] Vec2 size() const { return size_; }
    virtual void setSize(Vec2 size) { change(size_, size); }
    /// The point that it turns and scales about, as a fraction of its size. Top left by default.
    [[nodiscard]] Vec2 pivot() const { return pivot_; }
    void setPivot(Vec2 pivot) { change(pivot_, pivot); }

    /// Higher ones draw over their siblings. For a child of the root, that includes entities.
    [[nodiscard]] int zIndex() const { return zIndex_; }
    void setZIndex(int zIndex);
    /// Counts on a child of the root only: its descendants share its layer.
    [[nodiscard]] Layer layer() const { return layer_; }
    void setLayer(Layer layer) { change(layer_, layer); }
    /// A hidden node hides its descendants. They all still update.
    [[nodiscard]] bool isVisible() const { return visible_; }
    void setVisible(bool visible) { change(visible_, visible); }
    /// Whether it and all its ancestors are visible.
    [[nodiscard]] bool isVisibleInTree() const;
    /// From 0 to 1. It multiplies that of the descendants.
    [[nodiscard]] float opacity() const { return opacity_; }
    void setOpacity(float opacity) { opacity_ = opacity; }

    /// From its own coordinates to its parent's.
    [[nodiscard]] Affine localTransform() const { return transform_.affine().translated(-pivot_ * size_); }
    /// From its own coordinates to its layer's. Always up to date.
    [[nodiscard]] Affine worldTransform() const;
    /// In its own coordinates: from (0, 0) to `size()`, unless it is made of points of its own.
    [[nodiscard]] virtual Rect box() const { return {{}, size_}; }
    /// The upright rectangle around its box, in its layer's coordinates.
    [[nodiscard]] Rect bounds() const;
    /// Whether its box holds a point given in its layer's coordinates.
    [[nodiscard]] bool contains(Vec2 point) const;

    /// Its scene, what that has, and its lifetime, which makes it an `Owner`.
    [[nodiscard]] Scene& scene() const;
    [[nodiscard]] Services& services() const;
    [[nodiscard]] Assets& assets() const;
    [[nodiscard]] Time& time() const;
    [[nodiscard]] const LifetimeWatch& lifetime() const { return lifetime_.watch(); }

    /// Runs once, before the node's first update or draw.
    virtual void onStart() {}
    /// The update hooks run on parents before children, and on siblings in creation order.
    virtual void onFixedUpdate() {}
    virtual void onUpdate() {}
    virtual void onLateUpdate() {}
    /// Draws the node itself. Its children draw after it.
    virtual void onDraw(RenderQueue& /*queue*/, const RenderState& /*state*/) {}
    /// A promise that `onDraw` draws only inside this rectangle, in its own coordinates, and need not be called while
    /// that is off screen. It counts only in the class that overrides `onDraw`, or a subclass of that.
    [[nodiscard]] virtual std::optional<Rect> drawnArea() const { return std::nullopt; }
    /// Hot reload has changed some assets, perhaps their sizes.
    virtual void onAssetsReloaded() {}
    /// Runs inside `destroy`, on parents first, while all their handles still work. Skipped if `onStart` was still to
    /// come, or the scene's constructor threw. Use it rather than the destructor to reach other nodes or the scene.
    virtual void onDestroy() {}

protected:
    /// Call it when `drawnArea` changes for another reason than the node's size.
    void drawnAreaChanged() {
        if (surveyed_) [[unlikely]] {
            forgetFootprint();
        }
    }

private:
    friend class NodeTree;
    friend class NodeBranch;
    friend class NodePainter;

    /// Which hooks a type overrides. A frame never visits a node for a hook that would do nothing.
    struct Hooks {
        detail::UpdatePhases updates{};
        bool start : 1 = false;
        bool draws : 1 = false;
        bool knowsArea : 1 = false;
    };

    enum class Stage : std::uint8_t { Unstarted, Running, Destroyed };

    /// Tells the `Node` constructor of a new child whose child it is.
    class Construction : Pinned {
    public:
        explicit Construction(Node& parent);
        ~Construction();

    private:
        Node* outer_;
    };

    static constexpr std::uint32_t noSlot = 0xFFFFFFFF;

    explicit Node(NodeTree& tree);
    void adopt(std::unique_ptr<Node> child, Hooks hooks);
    /// Gives it a branch, which it has from when a child first points to it.
    void expectChild();
    void forgetFootprint();
    template <class T>
    void change(T& member, T value) {
        member = value;
        drawnAreaChanged();
    }
    [[nodiscard]] NodeRef<Node> findNamed(std::string_view name, bool (*accepts)(const Node*)) const;

    // What drawing reads comes first, to share cache lines.
    Transform transform_;
    Vec2 size_{};
    Vec2 pivot_{};
    float opacity_ = 1;
    int zIndex_ = 0;
    Layer layer_;
    bool visible_ = true;
    Stage stage_ = Stage::Unstarted;
    /// Whether the parent's branch knows its footprint.
    bool surveyed_ = false;
    Hooks hooks_;
    /// Those in which a descendant may update.
    detail::UpdatePhases updatesBelow_;
    /// Its place in the parent's branch.
    std::uint32_t slot_ = noSlot;
    std::uint64_t serial_ = 0;
    std::unique_ptr<class NodeBranch> branch_;
    Node* parent_ = nullptr;
    NodeTree* tree_ = nullptr;
    std::unique_ptr<std::string> name_;
    Lifetime lifetime_;
};

/// A node that only groups others.
class Container : public Node {};

} // namespace hibana
