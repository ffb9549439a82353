#include "text/page.hpp"
#include "text/word_memo.hpp"

#include <random>

using namespace test;
namespace fs = std::filesystem;

namespace {

std::vector<fs::path> fontsToShapeIn() {
    std::vector<fs::path> fonts{fontFile("kern.ttf"),    fontFile("extension.ttf"), fontFile("blocks.ttf"),
                                fontFile("context.ttf"), fontFile("cff.otf"),       fontFile("random.ttf")};
    // Real fonts too, as far as the machine has them.
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator("/usr/share/fonts", absent)) {
        for (const char* name :
             {"Inter.var.ttf", "NotoSansCJK-Regular.ttc", "DejaVuSans.ttf", "OpenSans-Regular.ttf"}) {
            if (entry.path().filename() == name) {
                fonts.push_back(entry.path());
            }
        }
    }
    return fonts;
}

} // namespace

TEST_CASE("what is shaped a word at a time is what HarfBuzz gives for the whole run") {
    const std::u32string alphabet = U"   ffffiilAVTo.-12\u2019\u0301\u200D\u2044Г";
    std::mt19937 random(4);
    HarfBuzzRun harfBuzz;
    int cutIntoWords = 0;
    for (const fs::path& file : fontsToShapeIn()) {
        CAPTURE(file);
        const FontFace::Pointer face = FontFace::read(readFile(file), 0);
        WordMemo memo(*face, HB_SCRIPT_LATIN, harfBuzz);
        for (int round = 0; round < 3000; ++round) {
            std::vector<hb_codepoint_t> codes(1 + random() % 30);
            std::ranges::generate(codes, [&] { return alphabet[random() % alphabet.size()]; });
            std::vector<RunGlyph> quick;
            std::vector<RunGlyph> full;
            harfBuzz.shape(*face, HB_SCRIPT_LATIN, codes, round % 8 != 0, full);
            if (memo.shape(codes, round % 8 != 0, harfBuzz, quick)) {
                CAPTURE(codes);
                REQUIRE((quick == full));
                cutIntoWords += full.size() < codes.size() && std::ranges::count(codes, U' ') > 1 ? 1 : 0;
            }
        }
    }
    CHECK(cutIntoWords > 500);
}

TEST_CASE("what is shaped from remembered pairs is what HarfBuzz gives") {
    const std::u32string alphabet = U"AVTofil abc.,-><=:x1270/éЖГАто";
    std::mt19937 random(3);
    HarfBuzzRun harfBuzz;
    for (const fs::path& file : fontsToShapeIn()) {
        CAPTURE(file);
        const FontFace::Pointer face = FontFace::read(readFile(file), 0);
        int remembered = 0;
        for (const hb_script_t script : {HB_SCRIPT_LATIN, HB_SCRIPT_CYRILLIC, HB_SCRIPT_COMMON}) {
            PairMemo memo(*face, script, harfBuzz);
            for (int round = 0; round < 2000; ++round) {
                // Letters that lie together in the alphabet are the ones that fonts have rules for.
                const std::size_t around = random();
                std::vector<hb_codepoint_t> codes(1 + random() % 6);
                std::ranges::generate(codes, [&] { return alphabet[(around + random() % 4) % alphabet.size()]; });
                std::vector<RunGlyph> quick;
                std::vector<RunGlyph> full;
                harfBuzz.shape(*face, script, codes, round % 2 == 0, full);
                if (memo.shape(codes, harfBuzz, quick)) {
                    CAPTURE(codes);
                    REQUIRE((quick == full));
                    ++remembered;
                }
            }
        }
        CHECK(remembered > 500);
    }
}

TEST_CASE("pairs can be learned from a font with damaged layout tables") {
    const std::string sound = readFile(fontFile("context.ttf"));
    const std::vector<hb_codepoint_t> codes{'T', 'o', ' ', 'V', '2', 'd'};
    std::mt19937 random(8);
    HarfBuzzRun harfBuzz;
    int remembered = 0;
    for (int round = 0; round < 300; ++round) {
        std::string bytes = sound;
        for (int hit = 0; hit < 8; ++hit) { // GPOS and GSUB are the last tables in the file.
            bytes[bytes.size() - 1 - random() % 500] = static_cast<char>(random());
        }
        const FontFace::Pointer face = FontFace::read(bytes, 0);
        std::vector<RunGlyph> glyphs;
        if (PairMemo(*face, HB_SCRIPT_LATIN, harfBuzz).shape(codes, harfBuzz, glyphs)) {
            CHECK(glyphs.size() == codes.size());
            ++remembered;
        }
    }
    CHECK(remembered > 30);
}
