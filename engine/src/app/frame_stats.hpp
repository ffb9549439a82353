#pragma once

#include <hibana/core/log.hpp>
#include <hibana/core/time.hpp>
#include <hibana/render/renderer.hpp>

namespace hibana {

/// Logs what `--stats` asks for: a line about every second, and one for the frames left at the end.
class FrameStats {
public:
    FrameStats(const Log& log, const Renderer& renderer) : log_(log), renderer_(renderer) {}

    /// `work` is the frame without its wait, and `length` with it.
    void add(Seconds work, Seconds length);
    void report();

private:
    const Log& log_;
    const Renderer& renderer_;
    int frames_ = 0;
    Seconds length_{};
    Seconds work_{};
    Seconds worstWork_{};
};

} // namespace hibana
