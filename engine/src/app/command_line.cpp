#include "app/command_line.hpp"

#include <hibana/core/error.hpp>
#include <hibana/core/parse_number.hpp>
#include <hibana/core/utf8_path.hpp>

#include <algorithm>
#include <iostream>

namespace hibana {

bool Arguments::has(std::string_view word) const { return std::ranges::find(values, word) != values.end(); }

namespace detail {
namespace {

std::uint64_t wholeNumberFor(std::string_view flag, std::string_view text) {
    if (const std::optional<std::uint64_t> number = parseNumber<std::uint64_t>(text)) {
        return *number;
    }
    throw Error(flag, " needs a whole number of zero or more, not \"", text, "\"");
}

} // namespace

CommandLine CommandLine::parse(std::span<const std::string> words) {
    CommandLine line;
    if (!words.empty()) {
        line.program = toUtf8(fromUtf8(words[0]).filename());
    }
    for (std::size_t i = 1; i < words.size(); ++i) {
        const std::string& word = words[i];
        const std::string flag = word.substr(0, word.find('='));
        const auto value = [&] {
            const bool follows = flag == word && i + 1 < words.size() && !words[i + 1].starts_with("--");
            std::string text = follows ? words[++i] : word.substr(std::min(flag.size() + 1, word.size()));
            if (text.empty()) {
                throw Error(flag, " needs a value; see --help");
            }
            return text;
        };
        if (word == "--") {
            line.rest.values.insert(line.rest.values.end(), words.subspan(i + 1).begin(), words.subspan(i + 1).end());
            break;
        }
        if (word == "--headless") {
            line.headless = true;
        } else if (word == "--stats") {
            line.stats = true;
        } else if (word == "--help") {
            line.help = true;
        } else if (word == "--hot-reload") {
            line.hotReload = true;
        } else if (flag == "--frames") {
            line.frames = wholeNumberFor(flag, value());
        } else if (flag == "--seed") {
            line.seed = wholeNumberFor(flag, value());
        } else if (flag == "--record") {
            line.recording = fromUtf8(value());
        } else if (flag == "--replay") {
            line.replay = fromUtf8(value());
        } else if (flag == "--screenshot") {
            line.screenshot = fromUtf8(value());
        } else {
            line.rest.values.push_back(word);
        }
    }
    return line;
}

AppSettings CommandLine::appliedTo(AppSettings settings) const {
    if (headless && !settings.headless) {
        settings.headless = Graphics::On;
    }
    settings.hotReload = settings.hotReload || hotReload;
    settings.seed = seed ? seed : settings.seed;
    settings.recording = recording ? recording : settings.recording;
    settings.replay = replay ? replay : settings.replay;
    return settings;
}

bool CommandLine::showHelp(std::string_view gameArguments) const {
    if (help) {
        std::cout << "Usage: " << program << " [options]" << (gameArguments.empty() ? "" : " ") << gameArguments << R"(

Options:
  --headless         draw without a window; every frame counts as 1/60 s
  --frames N         stop after N frames
  --screenshot FILE  save the last frame (.png, .jpg, .bmp or .tga)
  --stats            log frame times and draw counts
  --record FILE      save a replay of this run
  --replay FILE      play a replay, and stop at its end
  --seed N           start the random numbers from N
  --hot-reload       load assets again when their files are saved
  --help             show this
  --                 leave all that follows to the game
)";
    }
    return help;
}

} // namespace detail
} // namespace hibana
