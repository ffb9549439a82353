#pragma once

#include <hibana/core/callback.hpp>
#include <hibana/core/pinned.hpp>

#include <memory>
#include <optional>

namespace hibana {

/// Lets any code, on any thread, stop the app or hand work to its thread.
class RunLoop : Pinned {
public:
    /// For the host.
    RunLoop();
    ~RunLoop();

    /// Makes `run` return `code` once the current frame is over. The first code given stands.
    void exit(int code = 0);
    /// Empty until `exit` is called.
    [[nodiscard]] std::optional<int> exitCode() const;

    /// Runs `task` on the app's thread at the start of the next frame. Tasks run in the order they were posted.
    void post(Callback<void()> task);

    /// For whoever runs the loop: runs the tasks posted before this call.
    void runPosted();
    /// For whoever runs the loop: destroys the waiting tasks without running them.
    void dropPosted();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace hibana
