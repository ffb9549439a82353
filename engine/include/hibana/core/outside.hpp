#pragma once

#include <hibana/core/callback.hpp>
#include <hibana/core/function_ref.hpp>
#include <hibana/core/pinned.hpp>

#include <string>

namespace hibana {

/// A service for asking what the game does not decide, such as the date. A recording keeps each answer, and its replay
/// gives that again without asking. The clipboard and background work go through it.
class Outside : Pinned {
public:
    /// Stands between a question and its answer.
    using Keeper = Callback<std::string(FunctionRef<std::string()> find)>;

    /// What `find` returns, or in a replay what it returned. Call it on the app's thread.
    [[nodiscard]] std::string ask(FunctionRef<std::string()> find) const { return keeper_ ? keeper_(find) : find(); }

    /// Whether work on another thread is done. A replay says so in the frame in which the recording did, and first
    /// calls `wait`, which must return only once it is.
    [[nodiscard]] bool isDone(FunctionRef<bool()> poll, FunctionRef<void()> wait) const {
        const bool done = !ask([poll] { return poll() ? "done" : ""; }).empty();
        if (done) {
            wait();
        }
        return done;
    }

    /// For the host.
    void setKeeper(Keeper keeper) { keeper_ = std::move(keeper); }

private:
    Keeper keeper_;
};

} // namespace hibana
