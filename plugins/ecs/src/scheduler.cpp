#include "scheduler.hpp"

#include <hibana/core/scoped_value.hpp>

#include <algorithm>
#include <chrono>

namespace hibana::detail {

Scheduler::Scheduler(Storage& storage) : storage_(storage) {
    using enum Schedule;
    for (const Schedule builtIn : {Startup, FixedUpdate, PreUpdate, Update, PostUpdate, Render}) {
        schedules_.push_back({builtIn});
    }
}

void Scheduler::add(SystemInfo info, Callback<void()> run, Callback<bool()> condition) {
    const auto known = std::ranges::find(schedules_, info.schedule, &Systems::id);
    Systems& systems = known != schedules_.end() ? *known : schedules_.emplace_back(Systems{info.schedule});
    const int priority = info.priority;
    systems.byPriority.emplace(priority, System{std::move(info), std::move(run), std::move(condition)});
}

void Scheduler::run(ScheduleId schedule) {
    const auto found = std::ranges::find(schedules_, schedule, &Systems::id);
    if (found == schedules_.end()) {
        return;
    }
    Systems& systems = *found;
    if (systems.running) {
        throw Error("the schedule ", schedule, " was run from inside itself");
    }
    const ScopedValue running(systems.running, true);
    if (systems.due.size() != systems.byPriority.size()) {
        systems.due.clear();
        for (auto& [priority, system] : systems.byPriority) {
            systems.due.push_back(&system);
        }
    }
    const bool once = schedule == Schedule::Startup;
    for (System* system : systems.due) {
        if (!system->done && holds(*system)) {
            system->done = once;
            runOnce(*system);
            system->lastCheck = system->lastRun; // Its own changes are no news to its condition either.
        }
    }
}

void Scheduler::runOnce(System& system) {
    const Storage::SystemRun ticks(storage_, system.lastRun);
    if (!timing_) {
        system.run();
        return;
    }
    const auto start = std::chrono::steady_clock::now();
    system.run();
    system.info.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

bool Scheduler::holds(System& system) {
    if (!system.condition) {
        return true;
    }
    const Storage::SystemRun ticks(storage_, system.lastCheck);
    return system.condition();
}

std::vector<SystemInfo> Scheduler::list() const {
    std::vector<SystemInfo> infos;
    for (const Systems& systems : schedules_) {
        for (const auto& [priority, system] : systems.byPriority) {
            infos.push_back(system.info);
        }
    }
    return infos;
}

} // namespace hibana::detail
