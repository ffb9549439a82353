#pragma once

#include <hibana/core/lifetime.hpp>
#include <hibana/core/type_id.hpp>

#include <concepts>

namespace hibana {

class Node;

namespace detail {
[[noreturn]] void throwDeadNode(TypeId type, bool wasSet);
}

/// A weak handle to a node. It is false once the node is destroyed, and using it then throws.
template <class T = Node>
class NodeRef {
public:
    NodeRef() = default;
    explicit NodeRef(T& node) : node_(&node), watch_(node.lifetime()) {}

    /// From a handle to a subclass.
    template <std::derived_from<T> Derived>
    NodeRef(const NodeRef<Derived>& other) : node_(other.get()), watch_(other.lifetime()) {}

    explicit operator bool() const { return watch_.alive(); }

    /// Null once the node is destroyed.
    [[nodiscard]] T* get() const { return watch_.alive() ? node_ : nullptr; }

    T& operator*() const {
        if (!watch_.alive()) {
            detail::throwDeadNode(typeId<T>(), watch_ != LifetimeWatch{});
        }
        return *node_;
    }
    T* operator->() const { return &**this; }

    /// An empty handle unless the node is alive and is a `Derived`.
    template <class Derived>
    [[nodiscard]] NodeRef<Derived> as() const {
        auto* derived = dynamic_cast<Derived*>(get());
        return derived != nullptr ? NodeRef<Derived>(*derived) : NodeRef<Derived>();
    }

    /// That of the node, which makes the handle an `Owner`.
    [[nodiscard]] const LifetimeWatch& lifetime() const { return watch_; }

    /// Equal when both were made for the same node.
    template <class Other>
    bool operator==(const NodeRef<Other>& other) const {
        return watch_ == other.lifetime();
    }

private:
    T* node_ = nullptr;
    LifetimeWatch watch_;
};

} // namespace hibana
