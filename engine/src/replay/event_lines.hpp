#pragma once

#include "replay/words.hpp"

#include <hibana/platform/event.hpp>

namespace hibana {

/// An event as a line of a replay, without its ending.
[[nodiscard]] std::string lineOf(const Event& event);
/// Throws if a replay would refuse its line.
void checkRecordable(const Event& event);

/// Appends the events of a line whose first word has been taken. Returns false if that names no event.
[[nodiscard]] bool readEvents(std::string_view command, Words& words, std::vector<Event>& events);

/// What follows `resize` and `window`.
[[nodiscard]] std::string wordsOf(const ResizeEvent& resize);
[[nodiscard]] ResizeEvent readResize(Words& words);

} // namespace hibana
