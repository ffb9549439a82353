#include "text/line_breaks.hpp"
#include "text/page.hpp"

#include <fstream>
#include <iostream>
#include <sstream>

using namespace test;

namespace {

/// One line of a Unicode break test.
struct Sample {
    std::string line;
    std::u32string codes{};
    /// For each code point, whether there is a break before it.
    std::vector<bool> breaks{};
};

std::vector<Sample> samplesIn(const char* name) {
    std::vector<Sample> samples;
    const char* data = std::getenv("HIBANA_TEST_DATA");
    if (data == nullptr) {
        std::cout << "SKIPPED: HIBANA_TEST_DATA is not set\n";
        SUCCEED();
        return samples;
    }
    std::ifstream file(std::filesystem::path(data) / "unicode" / name);
    for (std::string line; std::getline(file, line);) {
        Sample sample{line.substr(0, line.find('#'))};
        std::istringstream words(sample.line);
        std::string mark;
        for (std::uint32_t code = 0; words >> mark >> std::hex >> code;) {
            sample.codes += static_cast<char32_t>(code);
            sample.breaks.push_back(mark == "÷");
        }
        if (!sample.codes.empty()) {
            samples.push_back(sample);
        }
    }
    REQUIRE(samples.size() > 500);
    return samples;
}

} // namespace

TEST_CASE_METHOD(Page, "carets stop where Unicode's grapheme test says") {
    for (const Sample& sample : samplesIn("GraphemeBreakTest.txt")) {
        std::string text;
        std::vector<std::size_t> wanted;
        for (std::size_t i = 0; i < sample.codes.size(); ++i) {
            if (sample.breaks[i]) {
                wanted.push_back(text.size());
            }
            const std::u8string bytes = std::filesystem::path(sample.codes.substr(i, 1)).u8string();
            text.append(bytes.begin(), bytes.end());
        }
        const TextBlock block = lay(text);
        std::vector<std::size_t> found;
        for (std::size_t offset = 0; offset < text.size() && found.size() <= wanted.size();
             offset = block.nextOffset(offset)) {
            found.push_back(offset);
        }
        CAPTURE(sample.line);
        CHECK(found == wanted);
    }
}

TEST_CASE("lines may break where Unicode's line break test says") {
    for (const Sample& sample : samplesIn("LineBreakTest.txt")) {
        std::vector<Character> characters;
        for (const char32_t code : sample.codes) {
            characters.push_back({.code = code});
        }
        markLineBreaks(characters, false);
        CAPTURE(sample.line);
        CHECK(std::ranges::equal(characters, sample.breaks, {}, &Character::mayBreakBefore));
    }
}
