#include "replay/replay.hpp"

#include "replay/event_lines.hpp"

#include <hibana/core/input_file.hpp>
#include <hibana/core/utf8_path.hpp>

namespace hibana {

Replay Replay::load(const std::filesystem::path& file) {
    try {
        return Replay(readInputFile(file, largestReplay));
    } catch (const std::runtime_error& cause) {
        throw Error("cannot load the replay ", toUtf8(file), ": ", cause.what());
    }
}

Replay::Replay(std::string text) : text_(std::move(text)), end_(text_.size()) {
    cursor_.offset = text_.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    readStart();
    const Cursor first = cursor_;
    readAnswers();
    std::size_t lastFrameEnd = cursor_.offset;
    while (cursor_.offset < end_) {
        // A recording that was cut off after a frame's events has lost that frame.
        if (readFrame() || !recorded_) {
            lastFrameEnd = cursor_.offset;
        }
    }
    end_ = lastFrameEnd;
    cursor_ = first;
    repeats_ = 0;
    readAnswers();
}

void Replay::readLines(FunctionRef<bool(std::string_view, Words&)> read) {
    while (cursor_.offset < end_) {
        const std::string_view rest = std::string_view(text_).substr(cursor_.offset, end_ - cursor_.offset);
        const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
        try {
            if (Words words(line); !words.atEnd()) {
                if (!read(words.word("a command"), words)) {
                    return;
                }
                words.requireEnd();
            }
        } catch (const Error& cause) {
            throw Error("line ", cursor_.line + 1, ": ", cause.what());
        }
        cursor_ = {cursor_.offset + line.size() + (rest.substr(line.size()).starts_with("\r\n") ? 2 : 1),
                   cursor_.line + 1};
    }
}

void Replay::readStart() {
    bool named = false;
    readLines([&](std::string_view command, Words& words) {
        if (!std::exchange(named, true)) {
            if (command != "hibana-replay") {
                throw Error("a replay is UTF-8, and starts with \"hibana-replay ", replayVersion, "\"");
            }
            if (const int version = words.number("the version", 1); version > replayVersion) {
                throw Error("it is of version ", version, ", and this program reads up to version ", replayVersion);
            }
        } else if (command == "recorded") {
            recorded_ = true;
            end_ = text_.find_last_of("\r\n") + 1; // The game may have been killed in the middle of a line.
        } else if (command == "seed") {
            start_.seed = words.number<std::uint64_t>("the seed");
        } else if (command == "window") {
            start_.window = readResize(words);
        } else if (command == "stored") {
            const std::string name = words.text();
            start_.stored.write(name, words.text());
        } else {
            return false;
        }
        return true;
    });
    if (!named) {
        throw Error("it has no \"hibana-replay ", replayVersion, "\" line");
    }
}

bool Replay::readFrame() {
    constexpr Seconds usual{1.0 / 60};
    frame_.events.clear();
    frame_.clipboard.reset();
    frame_.length = usual;
    repeats_ = 1;
    bool counted = false;
    readLines([&](std::string_view command, Words& words) {
        if (counted) {
            return false;
        }
        if (command == "frames") {
            repeats_ = words.number<std::uint32_t>("the count of frames", 1, 1'000'000'000);
            frame_.length = words.atEnd() ? usual : Seconds(words.number("a frame's seconds", 0.0, 1e9));
            counted = true;
        } else if (command == "clipboard") {
            frame_.clipboard = words.text();
        } else if (command == "seed" || command == "window" || command == "stored" || command == "recorded") {
            throw Error(Words::shown(command), " must come before all events and frames");
        } else if (!readEvents(command, words, frame_.events)) {
            throw Error(Words::shown(command),
                        " is not a command here; try key, mouse, move, button, action or frames");
        }
        if (frame_.events.size() > mostEventsInFrame) {
            throw Error("a frame has more than ", mostEventsInFrame, " events");
        }
        return true;
    });
    readAnswers();
    return counted;
}

void Replay::readAnswers() {
    answers_.clear();
    readLines([this](std::string_view command, Words& words) {
        const bool answers = command == "answer" || command == "failure";
        if (answers) {
            const auto question = words.number<std::uint32_t>("the question's number");
            answers_[question] = {words.text(), command == "failure"};
        }
        return answers;
    });
}

const Replay::Frame& Replay::nextFrame() {
    questions_ = 0;
    if (repeats_ == 0) {
        readFrame();
    } else {
        frame_.events.clear();
        frame_.clipboard.reset();
        answers_.clear();
    }
    --repeats_;
    return frame_;
}

std::string Replay::answer(FunctionRef<std::string()> find) {
    const auto kept = answers_.find(questions_++);
    if (kept == answers_.end()) {
        return recorded_ ? "" : find();
    }
    if (kept->second.failed) {
        throw Error(kept->second.text);
    }
    return kept->second.text;
}

} // namespace hibana
