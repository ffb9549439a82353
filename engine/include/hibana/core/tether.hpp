#pragma once

#include <hibana/core/lifetime.hpp>

#include <cstdint>
#include <optional>

namespace hibana {

/// What a coroutine, a tween or a sound ends with. A node, a `NodeRef` or a scene converts to one, and `tetherTo` makes
/// one for an entity. The default is tied to nothing, and always holds.
class Tether {
public:
    /// Tells whether the keeper still has the thing with that key.
    using Check = bool (*)(const void* keeper, std::uint64_t key);

    Tether() = default;
    Tether(const Owner auto& owner) : watch_(owner.lifetime()) {}
    Tether(const Owner auto* owner) : Tether(*owner) {}
    /// For a thing that `keeper` knows by a key. `check` is called only while the keeper lives.
    Tether(const Owner auto& keeper, std::uint64_t key, Check check)
        : watch_(keeper.lifetime()), check_(check), keeper_(&keeper), key_(key) {}

    /// Whether it was given an owner; and whether that, if any, is still there.
    [[nodiscard]] bool isTied() const { return watch_.has_value(); }
    [[nodiscard]] bool holds() const {
        return !watch_ || (watch_->alive() && (check_ == nullptr || check_(keeper_, key_)));
    }

private:
    std::optional<LifetimeWatch> watch_;
    Check check_ = nullptr;
    const void* keeper_ = nullptr;
    std::uint64_t key_ = 0;
};

} // namespace hibana
