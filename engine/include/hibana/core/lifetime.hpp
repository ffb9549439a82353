#pragma once

#include <hibana/core/pinned.hpp>

#include <concepts>
#include <memory>

namespace hibana {

/// Tells whether a `Lifetime` has ended, and may outlive it. A default one has ended.
class LifetimeWatch {
public:
    LifetimeWatch() = default;

    /// False for good once the lifetime has ended.
    [[nodiscard]] bool alive() const { return alive_ && *alive_; }

    /// Equal when both watch the same lifetime.
    bool operator==(const LifetimeWatch&) const = default;

private:
    friend class Lifetime;
    std::shared_ptr<bool> alive_;
};

/// The life of an object, for others to watch. It ends with `end()` or with its own destruction.
class Lifetime : Pinned {
public:
    /// It starts alive.
    Lifetime() { watch_.alive_ = std::make_shared<bool>(true); }
    ~Lifetime() { end(); }

    /// Ends it early; and a watch on it, to copy and keep.
    void end() { *watch_.alive_ = false; }
    [[nodiscard]] const LifetimeWatch& watch() const { return watch_; }

private:
    LifetimeWatch watch_;
};

/// Something that a connection can end with: a node, a `NodeRef`, a scene, or any class with such a `lifetime()`.
template <class T>
concept Owner = requires(const T& owner) {
    { owner.lifetime() } -> std::convertible_to<LifetimeWatch>;
};

} // namespace hibana
