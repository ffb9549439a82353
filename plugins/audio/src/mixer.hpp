#pragma once

#include "playback.hpp"

#include <list>
#include <thread>

namespace hibana {

/// Plays channels. With a device it keeps them fed on a thread of its own, whatever the game's frames do.
class Mixer : Pinned {
public:
    Mixer(bool wantsDevice, std::shared_ptr<const detail::BusState> master);
    ~Mixer();

    [[nodiscard]] bool hasDevice() const { return output_.isDevice(); }
    void add(std::shared_ptr<detail::Channel> channel);
    void setTimeScale(float scale) { timeScale_ = scale; }
    /// Without a device: mixes the next stereo frames.
    void render(std::span<float> samples);

private:
    void update(double seconds);
    void feedDevice(const std::stop_token& stop);

    AlOutput output_;
    std::shared_ptr<const detail::BusState> master_;
    std::list<Playback> playbacks_;
    std::vector<float> scratch_ = std::vector<float>(4096);
    std::atomic<float> timeScale_ = 1;
    std::mutex mutex_;
    std::vector<std::shared_ptr<detail::Channel>> added_;
    std::jthread feeder_;
};

} // namespace hibana
