#pragma once

#include <hibana/ecs/schedule.hpp>

#include <vector>

namespace hibana {

class World;

namespace detail {

/// The states of one enum, as numbers, and the changes that are waiting.
class StateStack {
public:
    StateStack(TypeId type, std::int64_t initial) : type_(type), stack_{initial} {}

    [[nodiscard]] TypeId type() const { return type_; }
    [[nodiscard]] std::int64_t top() const { return stack_.back(); }
    [[nodiscard]] std::size_t depth() const { return stack_.size(); }
    [[nodiscard]] ScheduleId schedule(ScheduleId::Kind kind) const { return {kind, type_, top()}; }

    void set(std::int64_t state) { request({Change::Set, state}); }
    void push(std::int64_t state) { request({Change::Push, state}); }
    void pop(int count) { request({Change::Pop, count}); }

    /// Does nothing the second time.
    void enterFirst(World& world);
    /// Makes the changes that were asked for before this call.
    void applyChanges(World& world);

private:
    enum class Change : std::uint8_t { Set, Push, Pop };

    struct Request {
        Change change;
        /// The state, or for a pop the count.
        std::int64_t value;
        bool operator==(const Request&) const = default;
    };

    void request(Request request);

    TypeId type_;
    std::vector<std::int64_t> stack_;
    std::vector<Request> requests_;
    bool entered_ = false;
};

} // namespace detail
} // namespace hibana
