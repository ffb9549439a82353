#pragma once

#include "bus_state.hpp"
#include "feed.hpp"

#include <hibana/core/clock.hpp>
#include <hibana/core/signal.hpp>
#include <hibana/core/tether.hpp>

#include <cmath>
#include <mutex>

namespace hibana::detail {

/// What a voice and the mixer share. Places are counted in frames.
struct Channel {
    struct LoopPoints {
        std::int64_t start = 0;
        std::int64_t end = 0;
    };

    struct GainFade {
        float target = 0;
        double secondsLeft = 0;
        bool stops = false;
    };

    /// For all but the last group.
    std::mutex mutex;

    // What the game asks for.
    std::unique_ptr<Feed> feed;
    std::shared_ptr<const BusState> bus;
    std::optional<LoopPoints> loop;
    float gain = 1;
    float pitch = 1;
    float pan = 0;
    std::optional<GainFade> fade;
    std::optional<std::int64_t> seekTo;
    Clock clock = Clock::Game;
    bool paused = false;
    /// Its scene is covered.
    bool frozen = false;

    // What has happened.
    std::int64_t position = 0;
    std::int64_t untoldLoops = 0;
    bool ended = false;
    bool untoldFinish = false;
    bool untoldDamage = false;

    // For the app's thread alone.
    Signal<> finished;
    Signal<> looped;
    Tether owner;
    /// Its scene's place on the stack, counted from 1. None if it is the app's.
    std::optional<int> sceneDepth;
    /// These two are empty unless it plays one.
    Sound sound;
    std::filesystem::path musicFile;
    bool fadingOut = false;

    void dropListeners() {
        finished = {};
        looped = {};
    }

    [[nodiscard]] std::int64_t frameAt(double seconds) const {
        return std::llround(within(seconds * feed->format().rate, 0, static_cast<double>(feed->length())));
    }
};

} // namespace hibana::detail
