#pragma once

#include <hibana/ecs/detail/storage.hpp>
#include <hibana/ecs/system_options.hpp>

#include <deque>
#include <map>

namespace hibana::detail {

/// The registry from schedule to systems.
class Scheduler {
public:
    explicit Scheduler(Storage& storage);

    /// A system added while its schedule is running joins the next run.
    void add(SystemInfo info, Callback<void()> run, Callback<bool()> condition);
    /// Throws if that schedule is running already.
    void run(ScheduleId schedule);

    void setTiming(bool timing) { timing_ = timing; }

    /// The built-in schedules come first, and then the others in the order they got their first system.
    [[nodiscard]] std::size_t scheduleCount() const { return schedules_.size(); }
    [[nodiscard]] ScheduleId scheduleAt(std::size_t index) const { return schedules_[index].id; }
    [[nodiscard]] std::vector<SystemInfo> list() const;

private:
    struct System {
        SystemInfo info;
        Callback<void()> run;
        Callback<bool()> condition;
        Tick lastRun = 0;
        Tick lastCheck = 0;
        bool done = false;
    };

    struct Systems {
        ScheduleId id;
        std::multimap<int, System> byPriority{};
        /// A list of those that stays as it is during a run.
        std::vector<System*> due{};
        bool running = false;
    };

    [[nodiscard]] bool holds(System& system);
    void runOnce(System& system);

    Storage& storage_;
    std::deque<Systems> schedules_;
    bool timing_ = false;
};

} // namespace hibana::detail
