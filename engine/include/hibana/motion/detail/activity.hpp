#pragma once

#include <hibana/core/clock.hpp>
#include <hibana/core/function_ref.hpp>
#include <hibana/core/tether.hpp>

#include <vector>

namespace hibana::detail {

/// Something that goes on over frames: a coroutine, a tween, or a node that plays by itself.
class Activity : Pinned {
public:
    explicit Activity(Tether tether) : tether_(std::move(tether)) {}
    virtual ~Activity() = default;

    [[nodiscard]] bool isLive() const { return !ended_ && tether_.holds(); }
    /// Safe anywhere, also from the activity's own code. It then lets go of that once it has returned.
    void end();
    /// Runs a piece of its work, unless it is in one already. An exception ends it.
    void perform(FunctionRef<void()> work);

private:
    friend class ActivityList;

    /// For `ActivityList::beginNew`.
    virtual void begin() {}
    /// Once in each frame after the one it began in.
    virtual void advance(const Time& time) = 0;
    /// Destroys what it holds.
    virtual void release() = 0;

    Tether tether_;
    std::uint64_t firstFrame_ = 0;
    bool begun_ = false;
    bool ended_ = false;
    bool busy_ = false;
};

/// Activities in the order they began. Any of their code may add and end others.
class ActivityList : Pinned {
public:
    explicit ActivityList(const Time& time) : time_(time) {}
    ~ActivityList() { endAll(); }

    [[nodiscard]] const Time& time() const { return time_; }
    /// Of those that are live.
    [[nodiscard]] std::size_t count() const;

    void add(std::shared_ptr<Activity> activity);
    void endAll();

    // For the scene.
    void advance();
    /// Calls `begin` on those that were added since the last call.
    void beginNew();
    /// Forgets all that have ended. Returns whether it had to release any, because its tether had broken.
    bool dropEnded();

private:
    const Time& time_;
    std::vector<std::shared_ptr<Activity>> list_;
    bool anyNew_ = false;
};

} // namespace hibana::detail
