#include "mixer.hpp"

namespace hibana {
namespace {

constexpr std::chrono::milliseconds feedingInterval{5};
/// The same in memory: 240 stereo frames.
constexpr std::size_t sliceSamples = 480;
/// As long as a source's full queue lasts in stereo, so that unheard voices keep about their pace.
constexpr std::chrono::milliseconds unpluggedInterval{340};

} // namespace

Mixer::Mixer(bool wantsDevice, std::shared_ptr<const detail::BusState> master)
    : output_(wantsDevice), master_(std::move(master)) {
    if (hasDevice()) {
        feeder_ = std::jthread([this](const std::stop_token& stop) { feedDevice(stop); });
    }
}

Mixer::~Mixer() {
    feeder_ = {};
    const AlOutput::Use use(output_);
    playbacks_.clear();
}

void Mixer::add(std::shared_ptr<detail::Channel> channel) {
    const std::scoped_lock lock(mutex_);
    added_.push_back(std::move(channel));
}

void Mixer::update(double seconds) {
    const Playback::Context context{output_, master_, seconds, timeScale_, scratch_};
    const auto ends = [&context](Playback& playback) { return !playback.update(context); };
    playbacks_.remove_if(ends);
    output_.updateEchoes();

    std::unique_lock lock(mutex_);
    const std::vector<std::shared_ptr<detail::Channel>> added = std::exchange(added_, {});
    lock.unlock();
    for (const auto& channel : added) {
        if (!playbacks_.emplace_back(channel).update({output_, master_, 0, timeScale_, scratch_})) {
            playbacks_.pop_back();
        }
    }
}

void Mixer::feedDevice(const std::stop_token& stop) {
    const AlOutput::Use use(output_);
    for (auto last = std::chrono::steady_clock::now(); !stop.stop_requested();
         std::this_thread::sleep_for(output_.isUnplugged() ? unpluggedInterval : feedingInterval)) {
        const auto now = std::chrono::steady_clock::now();
        update(Seconds(now - std::exchange(last, now)).count());
    }
}

void Mixer::render(std::span<float> samples) {
    const AlOutput::Use use(output_);
    update(0);
    while (!samples.empty()) {
        const std::span slice = samples.first(std::min(samples.size(), sliceSamples));
        output_.render(slice);
        update(static_cast<double>(slice.size()) / 2 / AlOutput::memoryRate);
        samples = samples.subspan(slice.size());
    }
}

} // namespace hibana
