#include "replay/recorder.hpp"

#include "replay/event_lines.hpp"

#include <hibana/core/utf8_path.hpp>

#include <cerrno>

namespace hibana {

Storage snapshotOf(const Storage& storage, const Log& log) {
    Storage snapshot;
    std::uintmax_t size = 0;
    for (const std::string& name : storage.names()) {
        try {
            const std::string bytes = storage.read(name).value_or("");
            snapshot.write(name, bytes);
            size += bytes.size();
        } catch (const Error& cause) {
            log.warning("the recording leaves out a stored file: ", cause.what());
        }
        if (size > largestReplay) {
            throw Error("cannot record: the stored data in ", toUtf8(storage.folder()), " is over the limit of ",
                        largestReplay >> 20U, " MiB");
        }
    }
    return snapshot;
}

Recorder::Recorder(const std::filesystem::path& file, const RunStart& start, const Log& log)
    : log_(log), name_(toUtf8(file)) {
    std::string lines = concat("hibana-replay ", replayVersion, "\nrecorded\nseed ", start.seed, "\n");
    if (start.window) {
        lines += concat("window ", wordsOf(*start.window), "\n");
    }
    for (const std::string& name : start.stored.names()) {
        lines += concat("stored ", quotedText(name), " ", quotedText(start.stored.read(name).value_or("")), "\n");
    }
    if (std::filesystem::is_regular_file(std::filesystem::symlink_status(file))) {
        std::filesystem::rename(file, std::filesystem::path(file) += ".old");
    }
    stream_.open(file, std::ios::binary);
    if (const std::string cause = tryWrite(lines); !cause.empty()) {
        throw Error("cannot record to ", name_, ": ", cause);
    }
}

void Recorder::addFrame(std::span<const Event> events, Seconds length) {
    std::string lines;
    for (const Event& event : events) {
        lines += lineOf(event) + '\n';
    }
    write(concat(lines, "frames 1 ", length.count(), "\n"));
    questions_ = 0;
}

void Recorder::addAnswer(const Answer& answer) {
    if (const std::uint32_t question = questions_++; answer.failed || !answer.text.empty()) {
        write(concat(answer.failed ? "failure " : "answer ", question, " ", quotedText(answer.text), "\n"));
    }
}

std::string Recorder::tryWrite(std::string_view lines) {
    written_ += lines.size();
    if (written_ > largestReplay) {
        return concat("it would pass the limit of ", largestReplay >> 20U, " MiB");
    }
    return stream_ << lines << std::flush ? "" : std::generic_category().message(errno);
}

void Recorder::write(std::string_view lines) {
    if (!stream_.is_open()) {
        return;
    }
    if (const std::string cause = tryWrite(lines); !cause.empty()) {
        log_.error("the recording ", name_, " ends here: ", cause);
        stream_.close();
    }
}

} // namespace hibana
