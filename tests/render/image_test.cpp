#include "support/support.hpp"

using namespace test;
using namespace std::string_literals;

namespace {

/// Red, with a blue top right quarter.
Image flag() {
    Image image({48, 32}, red);
    for (int pixel = 0; pixel < 24 * 16; ++pixel) {
        image.at(24 + pixel % 24, pixel / 24) = blue;
    }
    return image;
}

std::string encoded(const TempFolder& folder, const std::string& extension) {
    if (extension == ".gif") { // Two pixels: red, then clear.
        return "GIF89a\2\0\1\0\x80\0\0\xFF\0\0\0\0\xFF\x21\xF9\4\1\0\0\1\0\x2C\0\0\0\0\2\0\1\0\0\2\2\x44\x0A\0;"s;
    }
    flag().save(folder.path() / ("flag" + extension));
    return readFile(folder.path() / ("flag" + extension));
}

} // namespace

TEST_CASE("images load by their content, whatever they are called") {
    const TempFolder folder;
    const std::string extension = GENERATE(".png", ".JPG", ".bmp", ".tga");
    const Image loaded = Image::load(folder.write(u8"ゲーム.png", encoded(folder, extension)));
    CHECK(difference(loaded, flag()) <= (extension == ".JPG" ? 4 : 0));
}

TEST_CASE("a GIF loads with its transparency") {
    const TempFolder folder;
    const Image image = Image::load(folder.write("a.gif", encoded(folder, ".gif")));
    CHECK(image.at(0, 0) == red);
    CHECK(image.at(1, 0).a == 0);
}

TEST_CASE("a BMP may be stored from the top down") {
    const TempFolder folder;
    const std::string bytes = encoded(folder, ".bmp").replace(22, 4, "\xE0\xFF\xFF\xFF");
    CHECK(Image::load(folder.write("a.bmp", bytes)).at(40, 30) == blue);
}

TEST_CASE("a photo is turned as its EXIF tag says") {
    const TempFolder folder;
    const auto [tag, size, blueAt] = GENERATE(table<char, Vec2i, Vec2i>({{1, {48, 32}, {44, 4}},
                                                                         {2, {48, 32}, {4, 4}},
                                                                         {3, {48, 32}, {4, 28}},
                                                                         {4, {48, 32}, {44, 28}},
                                                                         {5, {32, 48}, {4, 44}},
                                                                         {6, {32, 48}, {28, 44}},
                                                                         {7, {32, 48}, {28, 4}},
                                                                         {8, {32, 48}, {4, 4}}}));
    const std::string tiff = GENERATE(true, false) ? "MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0"s + tag
                                                   : "II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0"s + tag + '\0';
    const Image image = Image::load(folder.write("a.jpg", encoded(folder, ".jpg")
                                                              .insert(2, "\xFF\xE1\0\x22"
                                                                         "Exif\0\0"s +
                                                                             tiff + std::string(6, '\0'))));
    CHECK(image.size() == size);
    CHECK(difference(image.at(blueAt.x, blueAt.y), blue) <= 4);
}

TEST_CASE("a file that is cut short anywhere is refused by name") {
    const TempFolder folder;
    const std::string extension = GENERATE(".png", ".jpg", ".bmp", ".tga", ".gif");
    const std::string bytes = encoded(folder, extension);
    // The last few bytes of some formats hold no pixels.
    for (std::size_t size = 1; size + 4 < bytes.size(); size += 1 + size / 16) {
        CAPTURE(extension, size);
        CHECK_THROWS_WITH(Image::load(folder.write("cut" + extension, bytes.substr(0, size))),
                          Contains("cut" + extension) && Contains("cut short"));
    }
}

TEST_CASE("a missing, empty or foreign file is refused with its name and the cause") {
    const TempFolder folder;
    CHECK_THROWS_WITH(Image::load(folder.path() / "gone.png"), Contains("gone.png: there is no such file"));
    CHECK_THROWS_WITH(Image::load(folder.path()), Contains("not a file"));
    CHECK_THROWS_WITH(Image::load(folder.write("empty.png", "")), Contains("empty.png: the file is empty"));
    CHECK_THROWS_WITH(Image::load(folder.write("page.png", "<html>" + std::string(500, ' '))),
                      Contains("page.png: it is not a PNG"));
}

TEST_CASE("an image over the size limit is refused from its header alone") {
    const TempFolder folder;
    const auto [size, text] =
        GENERATE(table<std::string, std::string>({{"\0\0\x40\1\0\0\0\1"s, "16385x1"},
                                                  {"\0\0\x27\x10\0\0\x27\x10"s, "10000x10000"},
                                                  {"\0\1\x86\xA0\0\1\x86\xA0"s, "100000x100000"}}));
    CHECK_THROWS_WITH(Image::load(folder.write("huge.png", encoded(folder, ".png").replace(16, 8, size))),
                      Contains("huge.png") && Contains(text) && Contains("16384"));
}

TEST_CASE("a save that fails says why, and leaves the old file") {
    const TempFolder folder;
    const auto old = folder.write("notes.txt", "precious");
    CHECK_THROWS_WITH(flag().save(old), Contains("notes.txt") && Contains(".png"));
    CHECK(readFile(old) == "precious");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
    CHECK_THROWS_WITH(flag().save(folder.path() / "nowhere/a.png"), Contains("nowhere/a.png"));
    CHECK_THROWS_WITH(flag().at(48, 0), Contains("outside the 48x32 image"));
}

TEST_CASE("a TGA may run from right to left, and have a fourth channel that is not alpha") {
    const TempFolder folder;
    const Image image = Image::load(folder.write("a.tga", "\0\0\2\0\0\0\0\0\0\0\0\0\2\0\1\0\x20\x10"
                                                          "\0\0\xFF\0"
                                                          "\xFF\0\0\0"s));
    CHECK(image.at(0, 0) == blue);
    CHECK(image.at(1, 0) == red);
}

TEST_CASE("the margin around a GIF's first frame is clear") {
    const TempFolder folder;
    const Image image = Image::load(folder.write("a.gif", encoded(folder, ".gif").replace(6, 6, "\3\0\1\0\x80\1"s)));
    CHECK(image.at(0, 0) == red);
    CHECK(image.at(2, 0).a == 0);
}

TEST_CASE("the kinds of BMP that are not supported are named") {
    const TempFolder folder;
    const std::string bmp = encoded(folder, ".bmp");
    CHECK_THROWS_WITH(Image::load(folder.write("a.bmp", std::string(bmp).replace(30, 1, "\1"))),
                      Contains("run-length encoded BMP"));
    CHECK_THROWS_WITH(
        Image::load(folder.write("a.bmp", std::string(bmp).replace(14, 12, "\x0C\0\0\0\2\0\2\0\1\0\4\0"s))),
        Contains("OS/2 BMP"));
}
