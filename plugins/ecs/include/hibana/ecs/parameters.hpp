#pragma once

#include <hibana/ecs/world.hpp>

namespace hibana {

namespace detail {
/// A pointer that is never null.
template <class T>
class Borrowed {
public:
    explicit Borrowed(T& value) : value_(&value) {}

    T& operator*() const { return *value_; }
    T* operator->() const { return value_; }

private:
    T* value_;
};
} // namespace detail

/// System parameter: the world's resource `T`, or else the service `T`. The system throws if there is neither.
template <class T>
struct Resource : detail::Borrowed<T> {
    using detail::Borrowed<T>::Borrowed;
};

template <class T>
struct SystemParameter<Resource<T>> {
    Resource<T> fetch(World& world) { return Resource<T>(world.resource<T>()); }
};

/// System parameter: a `T` that belongs to this system alone, and keeps its value between runs.
template <class T>
struct Local : detail::Borrowed<T> {
    using detail::Borrowed<T>::Borrowed;
};

template <class T>
struct SystemParameter<Local<T>> {
    Local<T> fetch(World& /*world*/) { return Local<T>(value); }

    T value = T();
};

/// System parameter: what `World::readEvents` gives.
template <class Event>
struct EventReader : std::span<const Event> {};

template <class Event>
struct SystemParameter<EventReader<Event>> {
    EventReader<Event> fetch(World& world) { return {world.readEvents<Event>()}; }
};

/// System parameter: `World::emit` for one type of event.
template <class Event>
class EventWriter {
public:
    /// The world must outlive it.
    explicit EventWriter(World& world) : world_(&world) {}

    /// As `World::emit`.
    void emit(Event event) const { world_->emit(std::move(event)); }

private:
    World* world_;
};

template <class Event>
struct SystemParameter<EventWriter<Event>> {
    EventWriter<Event> fetch(World& world) { return EventWriter<Event>(world); }
};

template <class Component>
struct SystemParameter<Removed<Component>> {
    explicit SystemParameter(World& world)
        : unread(world.storage_.watch(world.storage_.pool<Component>()).addReader()) {}

    Removed<Component> fetch(World& /*world*/) {
        reading.clear();
        reading.swap(unread);
        return {reading, {}};
    }

    std::vector<Entity>& unread;
    std::vector<Entity> reading;
};

/// A run condition: an `Event` can be read.
template <class Event>
[[nodiscard]] Condition eventWaiting() {
    return [](EventReader<Event> events) { return !events.empty(); };
}

} // namespace hibana
