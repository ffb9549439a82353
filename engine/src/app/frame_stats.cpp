#include "app/frame_stats.hpp"

#include <algorithm>

namespace hibana {

void FrameStats::add(Seconds work, Seconds length) {
    ++frames_;
    length_ += length;
    work_ += work;
    worstWork_ = std::max(worstWork_, work);
    if (length_ >= Seconds(1)) {
        report();
    }
}

void FrameStats::report() {
    if (frames_ == 0) {
        return;
    }
    const auto milliseconds = [](Seconds time) { return std::round(time.count() * 1e5) / 100; };
    const RenderStats& drawn = renderer_.stats();
    log_.info(frames_, " frames at ", std::lround(frames_ / length_.count()), " a second; ",
              milliseconds(work_ / frames_), " ms each, ", milliseconds(worstWork_),
              " ms at worst; quads: ", drawn.quads, ", draw calls: ", drawn.drawCalls,
              ", texture pages: ", drawn.texturePages);
    frames_ = 0;
    length_ = work_ = worstWork_ = {};
}

} // namespace hibana
