#pragma once

#include <hibana/core/callback.hpp>
#include <hibana/core/lifetime.hpp>
#include <hibana/core/scoped_value.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace hibana {

namespace detail {
struct SlotState {
    bool connected = true;
    std::optional<LifetimeWatch> owner;

    [[nodiscard]] bool active() const { return connected && (!owner || owner->alive()); }
};
} // namespace detail

/// A handle to one listener of a `Signal`. Dropping the handle leaves the listener connected.
class Connection {
public:
    Connection() = default;
    explicit Connection(std::weak_ptr<detail::SlotState> slot) : slot_(std::move(slot)) {}

    /// Safe at any time: twice, during an emission, or after the signal is gone.
    void disconnect() {
        if (const auto slot = slot_.lock()) {
            slot->connected = false;
        }
    }

    /// False once it was disconnected, or its owner or signal has gone.
    [[nodiscard]] bool connected() const {
        const auto slot = slot_.lock();
        return slot && slot->active();
    }

private:
    std::weak_ptr<detail::SlotState> slot_;
};

/// Calls its listeners in the order they connected. A listener may connect, disconnect, emit again or destroy the
/// signal. One that connects during an emission first hears the next one.
template <class... Args>
class Signal {
public:
    /// What `connect` takes.
    using Listener = Callback<void(Args...)>;

    Signal() = default;
    Signal(Signal&&) noexcept = default;
    Signal& operator=(Signal&&) noexcept = default;

    /// Listens for as long as the signal lives.
    Connection connect(Listener listener) { return add({}, std::move(listener)); }

    /// Listens until `owner` ends.
    Connection connect(const Owner auto& owner, Listener listener) {
        return add({.connected = true, .owner = owner.lifetime()}, std::move(listener));
    }
    Connection connect(const Owner auto* owner, Listener listener) { return connect(*owner, std::move(listener)); }

    /// Calls the listeners now. An exception from one reaches the caller, and skips the rest.
    void emit(Args... args) const {
        const std::shared_ptr<Slots> slots = slots_;
        if (!slots) {
            return;
        }
        slots->prune();
        const ScopedValue emitting(slots->emitting, true);
        const std::size_t count = slots->list.size();
        for (std::size_t i = 0; i < count; ++i) {
            if (Slot& slot = *slots->list[i]; slot.active()) {
                slot.listener(args...);
            }
        }
    }

private:
    struct Slot : detail::SlotState {
        Listener listener;
    };

    struct Slots {
        std::vector<std::shared_ptr<Slot>> list;
        bool emitting = false;

        void prune() {
            if (emitting) {
                return;
            }
            // These die once the list is whole again, because the destructor of a capture may use the signal.
            std::vector<std::shared_ptr<Slot>> ended;
            std::erase_if(list, [&ended](const std::shared_ptr<Slot>& slot) {
                const bool active = slot->active();
                if (!active) {
                    ended.push_back(slot);
                }
                return !active;
            });
        }
    };

    Connection add(detail::SlotState state, Listener listener) {
        if (!slots_) {
            slots_ = std::make_shared<Slots>();
        }
        auto& list = slots_->list;
        if (list.size() == list.capacity()) { // A signal that never fires must not collect ended listeners.
            slots_->prune();
            list.reserve(2 * list.size());
        }
        return Connection(list.emplace_back(std::make_shared<Slot>(Slot{std::move(state), std::move(listener)})));
    }

    std::shared_ptr<Slots> slots_;
};

} // namespace hibana
