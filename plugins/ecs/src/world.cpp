#include "scheduler.hpp"

#include <hibana/ecs/transform_system.hpp>
#include <hibana/ecs/world.hpp>

#include <algorithm>
#include <limits>

namespace hibana {
namespace {

/// Each is destroyed after it has left the list, so that its destructor finds the list whole.
void destroyInReverse(auto& list) {
    while (!list.empty()) {
        const auto last = std::move(list.back());
        list.pop_back();
    }
}

/// In a list of pairs that start with a type.
auto findByType(auto& list, TypeId type) {
    return std::ranges::find_if(list, [type](const auto& entry) { return entry.first == type; });
}

} // namespace

struct World::Standalone {
    explicit Standalone(TimeConfig config) : time(config) { services.provide(time); }

    Time time;
    Services services;
};

World::World() : World(TimeConfig{.longestFrame = Seconds(std::numeric_limits<double>::infinity())}) {}

World::World(TimeConfig time) : World(std::make_unique<Standalone>(time), nullptr) {}

World::World(Services& services) : World(nullptr, &services) {}

World::World(std::unique_ptr<Standalone> standalone, Services* services)
    : standalone_(std::move(standalone)), services_(services != nullptr ? *services : standalone_->services),
      time_(services_.get<Time>()), scheduler_(std::make_unique<detail::Scheduler>(storage_)) {
    if (standalone_) {
        services_.provide(*this);
    }
    addSystem<InterpolationSystem>();
    addSystem<TransformSystem>();
}

World::~World() { dismantle(); } // NOLINT(bugprone-exception-escape): it throws only inside one of its own queries

void World::dismantle() {
    const auto destroyEntities = [this] {
        do { // A destructor may create more.
            commands_.clear();
            clear();
            endStorageFrame();
        } while (size() > 0);
    };
    destroyEntities();
    scheduler_ = std::make_unique<detail::Scheduler>(storage_);
    destroyInReverse(classSystems_);
    destroyInReverse(oldResources_);
    destroyInReverse(resources_);
    destroyEntities();
}

void World::addToSchedule(ScheduleId schedule, Callback<void()> run, const SystemOptions& options,
                          const std::string& defaultName, int defaultPriority) {
    if (schedule.kind == ScheduleId::Kind::Plain &&
        std::ranges::count(states_, schedule.type, &detail::StateStack::type) > 0) {
        throw Error(schedule, " is a state, not a schedule; wrap it in whileIn or whenEntered");
    }
    scheduler_->add(
        {schedule, options.name.empty() ? defaultName : options.name, options.priority.value_or(defaultPriority)},
        std::move(run), options.when.bind_ ? (*options.when.bind_)(*this) : Callback<bool()>());
}

GameSystem* World::findSystem(TypeId type) const {
    const auto found = findByType(classSystems_, type);
    return found != classSystems_.end() ? found->second.get() : nullptr;
}

GameSystem& World::adoptSystem(TypeId type, std::shared_ptr<GameSystem> system, const SystemOptions& options) {
    GameSystem& adopted = *system;
    adopted.world_ = this;
    addToSchedule(adopted.schedule(), [&adopted] { adopted.update(); }, options, adopted.name(), adopted.priority());
    classSystems_.emplace_back(type, std::move(system));
    return adopted;
}

std::vector<SystemInfo> World::systems() const { return scheduler_->list(); }

void World::setTimesSystems(bool times) { scheduler_->setTiming(times); }

void World::runSchedule(ScheduleId schedule) {
    // Inside another schedule, what is queued already is that one's to apply.
    const std::size_t firstCommand = inSchedule_ ? commands_.size() : 0;
    const ScopedValue running(inSchedule_, true);
    scheduler_->run(schedule);
    applyCommands(firstCommand);
}

void World::applyCommands(std::size_t first) {
    const ScopedValue running(inSchedule_, true);
    for (std::size_t i = first; i < commands_.size(); ++i) { // NOLINT(modernize-loop-convert): a command may queue more
        if (const Callback<void(World&)> command = std::move(commands_[i])) {
            command(*this);
        }
    }
    commands_.resize(first);
}

detail::EventWindows& World::addChannel(TypeId type, std::unique_ptr<detail::EventWindows> channel) {
    channelsByType_.resize(std::max<std::size_t>(channelsByType_.size(), type + 1));
    return *(channelsByType_[type] = channels_.emplace_back(std::move(channel)).get());
}

void* World::findResource(TypeId type) const {
    const auto found = findByType(resources_, type);
    return found != resources_.end() ? found->second.get() : nullptr;
}

void* World::storeResource(TypeId type, std::shared_ptr<void> resource) {
    const auto old = findByType(resources_, type);
    if (old != resources_.end()) {
        oldResources_.push_back(std::move(old->second));
        resources_.erase(old);
    }
    return resource ? resources_.emplace_back(type, std::move(resource)).second.get() : nullptr;
}

void World::throwNoResource(TypeId type) {
    throw Error("there is no resource or service ", typeName(type), "; add one with addResource");
}

void World::addStateStack(TypeId type, std::int64_t initial) {
    if (std::ranges::find(states_, type, &detail::StateStack::type) != states_.end()) {
        throw Error("this world has a state of type ", typeName(type), " already; change it through state()");
    }
    states_.push_back(std::make_unique<detail::StateStack>(type, initial));
}

detail::StateStack& World::stateStack(TypeId type) {
    const auto found = std::ranges::find(states_, type, &detail::StateStack::type);
    if (found == states_.end()) {
        throw Error("this world has no state of type ", typeName(type), "; call addState first");
    }
    return **found;
}

} // namespace hibana
