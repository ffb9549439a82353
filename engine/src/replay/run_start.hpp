#pragma once

#include <hibana/platform/event.hpp>
#include <hibana/storage/storage.hpp>

namespace hibana {

/// The newest format of replays, which recordings are written in.
inline constexpr int replayVersion = 1;
inline constexpr std::uintmax_t largestReplay = std::uintmax_t{256} << 20U;

/// What a question to `Outside` got.
struct Answer {
    std::string text{};
    /// The text is an exception's message.
    bool failed = false;
};

/// What a run starts from.
struct RunStart {
    std::uint64_t seed = 0;
    /// With none, the game's own.
    std::optional<ResizeEvent> window{};
    Storage stored{};
};

} // namespace hibana
