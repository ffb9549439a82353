#include <hibana/input/input.hpp>

namespace hibana {

void Input::takePosted(std::vector<Event>& events) {
    events.clear();
    events.swap(posted_);
}

void Input::deliver(const Event& event) {
    keyboard_.apply(event);
    mouse_.apply(event);
    delivered.emit(event);
}

} // namespace hibana
