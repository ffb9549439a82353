#pragma once

#include "replay/run_start.hpp"

#include <hibana/core/log.hpp>
#include <hibana/core/time.hpp>

#include <fstream>
#include <span>

namespace hibana {

/// A copy in memory, for a recording to start from. It logs and leaves out a file that cannot be read, as the game
/// cannot read that either. Throws if the rest is more than a recording holds.
[[nodiscard]] Storage snapshotOf(const Storage& storage, const Log& log);

/// Writes a replay. Each frame is handed to the system before it runs, so the file has the one in which a game crashed.
/// If the disk or the format's limit is full, it logs that and stops, and the game goes on.
class Recorder {
public:
    /// A file that is there already is kept, with ".old" after its name. Throws if the file cannot be written.
    Recorder(const std::filesystem::path& file, const RunStart& start, const Log& log);

    void addFrame(std::span<const Event> events, Seconds length);
    /// To the next question of the last frame.
    void addAnswer(const Answer& answer);

private:
    /// Returns why it could not, or nothing.
    [[nodiscard]] std::string tryWrite(std::string_view lines);
    void write(std::string_view lines);

    const Log& log_;
    std::string name_;
    std::ofstream stream_;
    std::uintmax_t written_ = 0;
    std::uint32_t questions_ = 0;
};

} // namespace hibana
