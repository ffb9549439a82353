#include "scheduler.hpp"

#include <hibana/core/scoped_value.hpp>

#include <algorithm>

namespace hibana::detail {

void Scheduler::add(SystemInfo info, Callback<void()> run, Callback<bool()> condition) {
    const auto known = std::ranges::find(schedules_, info.schedule, &Systems::id);
    auto& sorted = (known != schedules_.end() ? *known : schedules_.emplace_back(Systems{info.schedule})).sorted;
    const auto place =
        std::ranges::upper_bound(sorted, info.priority, {}, [](const auto& system) { return system->info.priority; });
    sorted.insert(place, std::make_unique<System>(System{std::move(info), std::move(run), std::move(condition)}));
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
    if (systems.due.size() != systems.sorted.size()) {
        systems.due.clear();
        std::ranges::transform(systems.sorted, std::back_inserter(systems.due),
                               [](const auto& system) { return system.get(); });
    }
    const bool once = schedule == Schedule::Startup;
    for (System* system : systems.due) {
        if (!system->done && holds(*system)) {
            system->done = once;
            {
                const Storage::SystemRun ticks(storage_, system->lastRun);
                system->run();
            }
            system->lastCheck = system->lastRun; // Its own changes are no news to its condition either.
        }
    }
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
        for (const auto& system : systems.sorted) {
            infos.push_back(system->info);
        }
    }
    std::ranges::stable_sort(infos, {}, [](const SystemInfo& info) {
        const bool builtIn = info.schedule.type == typeId<Schedule>();
        return std::pair(!builtIn, builtIn ? info.schedule.value : 0);
    });
    return infos;
}

} // namespace hibana::detail
