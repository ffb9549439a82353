#pragma once

#include <hibana/core/pinned.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace hibana::detail {

/// Which of a channel's events each kind of reader sees.
class EventWindows : Pinned {
public:
    /// While no fixed step runs, this many events from before the current frame wait for the next one.
    static constexpr std::size_t mostWaiting = 4096;

    virtual ~EventWindows() = default;

    void beginFixedStep() {
        stepBegin_ = unstepped_;
        unstepped_ = end_;
    }
    void endFrame();
    [[nodiscard]] bool hasFrameEvents() const { return frameBegin_ < end_; }

protected:
    [[nodiscard]] std::size_t begin(bool inFixedStep) const { return inFixedStep ? stepBegin_ : frameBegin_; }

    /// Drops the first `expired` readable events and appends those emitted in this frame. Returns how many there are.
    virtual std::size_t rotate(std::size_t expired) = 0;

private:
    std::size_t frameBegin_ = 0;
    std::size_t stepBegin_ = 0;
    /// The first event that no fixed step has had.
    std::size_t unstepped_ = 0;
    std::size_t end_ = 0;
};

template <class Event>
class EventChannel final : public EventWindows {
public:
    void emit(Event event) { emitted_.push_back(std::move(event)); }
    [[nodiscard]] std::span<const Event> read(bool inFixedStep) const {
        return std::span(readable_).subspan(begin(inFixedStep));
    }

private:
    std::size_t rotate(std::size_t expired) override {
        if (expired > 0) { // Not `erase`, which would need events to be assignable.
            for (Event& event : std::span(readable_).subspan(expired)) {
                spare_.push_back(std::move(event));
            }
            readable_.swap(spare_);
        }
        for (Event& event : emitted_) {
            readable_.push_back(std::move(event));
        }
        emitted_.clear();
        spare_.clear();
        return readable_.size();
    }

    std::vector<Event> emitted_;
    std::vector<Event> readable_;
    std::vector<Event> spare_;
};

} // namespace hibana::detail
