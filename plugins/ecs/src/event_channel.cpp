#include <hibana/ecs/detail/event_channel.hpp>

#include <algorithm>

namespace hibana::detail {

void EventWindows::endFrame() {
    unstepped_ = std::max(unstepped_, end_ - std::min(end_, mostWaiting));
    // Dropping moves the rest, so it waits until they are the smaller part.
    const std::size_t expired = 2 * unstepped_ >= end_ ? unstepped_ : 0;
    stepBegin_ = unstepped_ -= expired;
    frameBegin_ = end_ - expired;
    end_ = rotate(expired);
}

} // namespace hibana::detail
