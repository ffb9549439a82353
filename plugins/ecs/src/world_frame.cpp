#include "scheduler.hpp"

#include <hibana/ecs/world.hpp>

// The phases of a world's frame. Its lists are walked by index, because a system may add to any of them.
// NOLINTBEGIN(modernize-loop-convert)

namespace hibana {

void World::requireOwnLoop(const char* call) const {
    if (!standalone_) {
        throw Error("a scene's World is run by EcsPlugin; call ", call, " only on a World that you constructed");
    }
    if (inSchedule_) {
        throw Error(call, " cannot be called from inside a system");
    }
}

void World::update(Seconds elapsed) {
    requireOwnLoop("update");
    time_.advance(elapsed);
    runStartup();
    time_.runFixedSteps([this] { runFixedStep(); });
    runUpdate();
    runPostUpdate();
    runRender(false);
    finishFrame();
}

void World::runStartup() {
    runSchedule(Schedule::Startup);
    for (std::size_t i = 0; i < states_.size(); ++i) {
        states_[i]->enterFirst(*this);
    }
}

/// Whoever first reads or runs the world in a step begins it, for that may be a plugin that comes before this one.
void World::followFixedSteps() {
    if (time_.inFixedStep() && std::exchange(lastFixedStep_, time_.fixedStepCount()) != time_.fixedStepCount()) {
        for (const auto& channel : channels_) {
            channel->beginFixedStep();
        }
    }
}

void World::runFixedStep() {
    followFixedSteps();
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

void World::runRender(bool covered) {
    const ScopedValue muted(covered_, covered);
    runSchedule(Schedule::Render);
}

void World::endFrame() {
    requireOwnLoop("endFrame");
    finishFrame();
}

void World::tidy() {
    applyCommands(0);
    endStorageFrame();
    std::exchange(oldResources_, {});
}

void World::finishFrame() {
    tidy();
    for (std::size_t i = 0; i < channels_.size(); ++i) {
        channels_[i]->endFrame();
    }
}

} // namespace hibana

// NOLINTEND(modernize-loop-convert)
