#pragma once

#include "app/app_settings.hpp"
#include "replay/recorder.hpp"
#include "replay/replay.hpp"

#include <hibana/core/outside.hpp>
#include <hibana/core/random.hpp>

namespace hibana {

/// All that a run does not decide itself: its seed, its stored data, and each frame's length and events. They come from
/// the machine or from a replay, and go into any recording.
class Origin : Pinned {
public:
    Origin(const detail::AppSettings& settings, const Log& log);

    [[nodiscard]] Random& random() { return random_; }
    [[nodiscard]] Outside& outside() { return outside_; }
    /// Null unless the game has named it.
    [[nodiscard]] Storage* storage() { return storage_ ? &*storage_ : nullptr; }
    /// As the game has changed it after reading its storage.
    [[nodiscard]] const WindowConfig& windowConfig() const { return windowConfig_; }

    /// Once the window is open, and before the game runs.
    void attach(Window& window);

    [[nodiscard]] bool hasReplay() const { return replay_.has_value(); }
    [[nodiscard]] bool isReplaying() const { return replay_ && !replay_->isOver(); }
    [[nodiscard]] bool isRecording() const { return recorder_.has_value(); }
    /// Has the next frame bring an event, as if from the window.
    void inject(Event event) { injected_.push_back(std::move(event)); }

    /// Begins a frame, and returns its length, which is `elapsed` unless a replay has another.
    [[nodiscard]] Seconds beginFrame(Seconds elapsed, Window& window);
    /// Those of that frame.
    [[nodiscard]] std::span<const Event> events() const { return events_; }

private:
    [[nodiscard]] std::string answer(FunctionRef<std::string()> find);

    const Log& log_;
    std::optional<Replay> replay_;
    Random random_;
    std::optional<Storage> storage_;
    WindowConfig windowConfig_;
    std::optional<std::filesystem::path> recording_;
    /// Until the recording begins: the stored data before the game had a hand in it.
    Storage firstStored_;
    std::optional<Recorder> recorder_;
    Outside outside_;
    std::vector<Event> injected_;
    std::vector<Event> events_;
    bool replayHasFrame_ = false;
    bool answering_ = false;
};

} // namespace hibana
