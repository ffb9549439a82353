#include "journey.hpp"

namespace platformer {
namespace {

bool beats(const Journey& a, const Journey& b) {
    return a.embers == b.embers ? a.seconds < b.seconds : a.embers > b.embers;
}

} // namespace

std::string summaryOf(const Journey& journey) {
    const int minutes = static_cast<int>(journey.seconds) / 60;
    const int seconds = static_cast<int>(journey.seconds) % 60;
    return concat(journey.embers, " of ", journey.embersInAll, " embers in ", minutes, ":", seconds / 10, seconds % 10);
}

std::optional<Journey> loadBest(Storage& storage) {
    const SavedValues best = storage.load("best");
    if (!best.has("embers")) {
        return std::nullopt;
    }
    return Journey{best.get("embers", 0), best.get("embersInAll", 0), best.get("seconds", 0.0)};
}

bool saveIfBest(Storage& storage, const Journey& journey) {
    if (const std::optional<Journey> best = loadBest(storage); best && !beats(journey, *best)) {
        return false;
    }
    SavedValues values;
    values.set("embers", journey.embers).set("embersInAll", journey.embersInAll).set("seconds", journey.seconds);
    storage.save("best", values);
    return true;
}

} // namespace platformer
