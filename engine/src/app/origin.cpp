#include "app/origin.hpp"

#include <hibana/core/utf8_path.hpp>

#include <random>

namespace hibana {
namespace {

std::uint64_t seedFor(const detail::AppSettings& settings) {
    if (settings.seed || settings.headless) {
        return settings.seed.value_or(0);
    }
    std::random_device device;
    return std::uint64_t{device()} << 31U ^ device(); // 63 bits, so that it can be saved as a number.
}

} // namespace

Origin::Origin(const detail::AppSettings& settings, const Log& log)
    : log_(log), replay_(settings.replay ? std::optional(Replay::load(*settings.replay)) : std::nullopt),
      random_(replay_ ? replay_->start().seed : seedFor(settings)), windowConfig_(settings.window),
      recording_(settings.recording), replayHasFrame_(hasReplay()) {
    if (std::error_code missing;
        settings.replay && recording_ && std::filesystem::equivalent(*settings.replay, *recording_, missing)) {
        throw Error("cannot record over ", toUtf8(*recording_), ", which is being replayed; choose another file");
    }
    if (!settings.storageName) {
        return;
    }
    Storage::checkName(*settings.storageName);
    Storage& storage = storage_.emplace();
    if (replay_) {
        storage = replay_->start().stored;
    } else if (!settings.headless) {
        storage = Storage::ofGame(*settings.storageName);
    }
    if (recording_) {
        firstStored_ = snapshotOf(storage, log);
    }
    if (settings.prepare) {
        (*settings.prepare)(storage, windowConfig_);
    }
}

void Origin::attach(Window& window) {
    if (replay_) {
        window.beginReplay();
        window.apply(replay_->start().window.value_or(ResizeEvent{windowConfig_.size}));
    }
    if (recording_) {
        const ResizeEvent metrics{window.size(), window.pixelRatio(), window.pixelSize()};
        recorder_.emplace(*recording_, RunStart{random_.seed(), metrics, std::exchange(firstStored_, {})}, log_);
    }
    if (replay_ || recorder_) {
        outside_.setKeeper([this](FunctionRef<std::string()> find) { return answer(find); });
    }
}

std::string Origin::answer(FunctionRef<std::string()> find) {
    if (answering_) { // The replay will not ask what is asked on the way to an answer.
        return find();
    }
    const ScopedValue answering(answering_, true);
    const auto record = [this](const Answer& given) {
        if (recorder_) {
            recorder_->addAnswer(given);
        }
    };
    Answer given;
    try {
        given.text = replay_ && replayHasFrame_ ? replay_->answer(find) : find();
    } catch (...) {
        record({currentExceptionMessage(), true});
        throw;
    }
    record(given);
    return given.text;
}

Seconds Origin::beginFrame(Seconds elapsed, Window& window) {
    events_.clear();
    events_.swap(injected_);
    window.poll(events_);
    replayHasFrame_ = isReplaying();
    if (replay_ && replayHasFrame_) {
        std::erase_if(events_, [](const Event& event) { return !std::holds_alternative<CloseEvent>(event); });
        const Replay::Frame& frame = replay_->nextFrame();
        events_.insert(events_.begin(), frame.events.begin(), frame.events.end());
        elapsed = frame.length;
        if (frame.clipboard) {
            window.setClipboard(*frame.clipboard);
        }
    }
    if (recorder_) {
        recorder_->addFrame(events_, elapsed);
    }
    return elapsed;
}

} // namespace hibana
