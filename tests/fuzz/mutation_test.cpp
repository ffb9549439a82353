#include "fuzz/readers.hpp"
#include "support/support.hpp"

using namespace test;

namespace {

std::string mutated(std::string text, Random& random) {
    static constexpr std::array extremes{"0",          "-1",          "1",          "7",   "16384",
                                         "2147483647", "-2147483648", "4294967295", "1e9", "-1e9",
                                         "1e-30",      "1e39",        "nan",        "0.5", ""};
    for (int changes = random.whole(1, 3); changes > 0 && !text.empty(); --changes) {
        const std::size_t at = random.index(text.size());
        const std::size_t size = random.index(40);
        const std::size_t digits = std::min(text.find_first_of("0123456789", at), text.size());
        switch (random.whole(0, 7)) {
        case 0:
            text[at] = static_cast<char>(random.next());
            break;
        case 1:
            text.erase(at, size);
            break;
        case 2:
            text.insert(random.index(text.size()), text.substr(at, size));
            break;
        default:
            text.replace(digits, text.find_first_not_of("0123456789", digits) - digits, random.pick(extremes));
        }
    }
    return text;
}

} // namespace

TEST_CASE("each reader takes a changed file or refuses it with an error, and does nothing worse") {
    const TempFolder folder;
    App app = prepareForReaders(folder.path());
    Random random(2);
    for (const Reader& reader : readers()) {
        CAPTURE(reader.name);
        for (const std::string& seed : reader.seeds) {
            REQUIRE_NOTHROW(reader.feed(app, folder.path(), seed));
            int taken = 0;
            for (int round = 0; round < 300; ++round) {
                const std::string text = mutated(seed, random);
                CAPTURE(text);
                REQUIRE_NOTHROW([&] {
                    try {
                        reader.feed(app, folder.path(), text);
                        ++taken;
                    } catch (const Error&) { // NOLINT(bugprone-empty-catch): that is a refusal
                    }
                }());
            }
            CHECK(taken > 5);
            CHECK((taken < 290 || reader.name == "markup"));
        }
    }
}
