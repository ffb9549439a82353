#pragma once

#include "replay/run_start.hpp"
#include "replay/words.hpp"

#include <hibana/core/function_ref.hpp>
#include <hibana/core/time.hpp>

namespace hibana {

/// Gives out the frames of a recording, or of a script that someone wrote. It keeps only the text.
class Replay {
public:
    static constexpr std::size_t mostEventsInFrame = std::size_t{1} << 20U;

    struct Frame {
        std::vector<Event> events{};
        std::optional<std::string> clipboard{};
        Seconds length{};
    };

    /// Reads the whole, so that a mistake shows now. Throws an error that gives the line and the cause.
    explicit Replay(std::string text);
    /// The error names the file too.
    [[nodiscard]] static Replay load(const std::filesystem::path& file);

    [[nodiscard]] const RunStart& start() const { return start_; }
    [[nodiscard]] bool isOver() const { return repeats_ == 0 && cursor_.offset >= end_; }
    /// Not once it is over. The result is good until the next call.
    [[nodiscard]] const Frame& nextFrame();
    /// For `Outside`. Where the file has no answer, a recording gives an empty one, and a script calls `find`.
    [[nodiscard]] std::string answer(FunctionRef<std::string()> find);

private:
    struct Cursor {
        std::size_t offset = 0;
        std::size_t line = 0;
    };

    /// Passes each line that is not blank to `read`, until that returns false and so leaves its line for later.
    void readLines(FunctionRef<bool(std::string_view command, Words& words)> read);
    void readStart();
    /// Returns whether there was a `frames` line.
    bool readFrame();
    void readAnswers();

    std::string text_;
    RunStart start_;
    bool recorded_ = false;
    Cursor cursor_;
    /// Past the last line that counts.
    std::size_t end_ = 0;
    Frame frame_;
    /// Of the last `frames` line.
    std::uint32_t repeats_ = 0;
    std::map<std::uint32_t, Answer> answers_;
    std::uint32_t questions_ = 0;
};

} // namespace hibana
