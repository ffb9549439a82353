#include "scheduler.hpp"

#include <hibana/ecs/world.hpp>

// The phases of a world's frame. Its lists are walked by index, because a system may add to any of them.
// NOLINTBEGIN(modernize-loop-convert)

namespace hibana {

void World::update(Seconds elapsed) {
    if (!standalone_) {
        throw Error("a scene's World is run by EcsPlugin; call update only on a World that you constructed");
    }
    if (scheduler_->isRunning()) {
        throw Error("update cannot be called from inside a system");
    }
    time_.advance(elapsed);
    runStartup();
    time_.runFixedSteps([this] { runFixedStep(); });
    runUpdate();
    runPostUpdate();
    runSchedule(Schedule::Render);
    endFrame();
}

void World::runStartup() {
    runSchedule(Schedule::Startup);
    for (std::size_t i = 0; i < states_.size(); ++i) {
        states_[i]->enterFirst(*this);
    }
}

void World::runFixedStep() {
    for (const auto& channel : channels_) {
        channel->beginFixedStep();
    }
    runStartup();
    runSchedule(Schedule::FixedUpdate);
}

void World::runUpdate() {
    runStartup();
    runSchedule(Schedule::PreUpdate);
    for (std::size_t i = 0; i < states_.size(); ++i) {
        states_[i]->applyChanges(*this);
    }
    for (std::size_t i = 0; i < scheduler_->scheduleCount(); ++i) {
        const ScheduleId schedule = scheduler_->scheduleAt(i);
        const detail::EventWindows* events =
            schedule.kind == ScheduleId::Kind::Event ? findChannel(schedule.type) : nullptr;
        if (events != nullptr && events->hasFrameEvents()) {
            runSchedule(schedule);
        }
    }
    for (std::size_t i = 0; i < states_.size(); ++i) {
        runSchedule(states_[i]->schedule(ScheduleId::Kind::StateUpdate));
    }
    runSchedule(Schedule::Update);
}

void World::runPostUpdate() {
    runStartup();
    fixedFraction_ = time_.fixedFraction();
    runSchedule(Schedule::PostUpdate);
}

void World::endFrame() {
    if (scheduler_->isRunning()) {
        throw Error("endFrame cannot be called from inside a system");
    }
    applyCommands();
    endStorageFrame();
    std::exchange(oldResources_, {});
    for (std::size_t i = 0; i < channels_.size(); ++i) {
        channels_[i]->endFrame();
    }
}

} // namespace hibana

// NOLINTEND(modernize-loop-convert)
