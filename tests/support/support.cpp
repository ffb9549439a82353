#include "support/support.hpp"

#include <algorithm>
#include <clocale>
#include <fstream>
#include <iostream>
#include <random>
#include <sstream>

namespace test {

namespace fs = std::filesystem;

AppBuilder blindApp(Vec2i size) {
    return App::create()
        .window({.size = size})
        .headless(Graphics::Off)
        .logTo([](LogLevel level, std::string_view message) {
            if (level >= LogLevel::Warning) {
                FAIL_CHECK("unexpectedly logged: " << message);
            }
        });
}

AppBuilder drawingApp(Vec2i size) { return blindApp(size).headless(); }

Log::Sink logInto(Journal& journal) {
    return [&journal](LogLevel, std::string_view message) { journal.note(message); };
}

Scene& sceneOf(App& app) {
    app.step(0);
    return *app.get<Scenes>().top();
}

Image nextFrame(App& app) {
    app.step();
    return app.screenshot();
}

Texture solid(App& app, Vec2i size, Rgba color) { return app.get<Assets>().texture(Image(size, color)); }

void tap(App& app, Key key) {
    app.inject(KeyEvent{key, true});
    app.inject(KeyEvent{key, false});
}

void click(App& app, Vec2 position) {
    app.inject(MouseMoveEvent{position});
    app.inject(MouseButtonEvent{MouseButton::Left, true});
    app.inject(MouseButtonEvent{MouseButton::Left, false});
}

int difference(Rgba a, Rgba b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
}

int difference(const Image& a, const Image& b) {
    REQUIRE(a.size() == b.size());
    int largest = 0;
    for (const Rgba* other = b.pixels().data(); const Rgba pixel : a.pixels()) {
        largest = pixel == *other ? largest : std::max(largest, difference(pixel, *other));
        ++other;
    }
    return largest;
}

int countOf(const Image& image, Rgba color) { return static_cast<int>(std::ranges::count(image.pixels(), color)); }

TempFolder::TempFolder() : path_(fs::temp_directory_path() / concat("hibana-test-", std::random_device()())) {
    REQUIRE(fs::create_directory(path_));
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path TempFolder::write(const fs::path& name, std::string_view bytes) const {
    fs::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << bytes;
    return path_ / name;
}

std::string readFile(const fs::path& file) {
    return (std::ostringstream() << std::ifstream(file, std::ios::binary).rdbuf()).str();
}

fs::path publicData() {
    const char* folder = std::getenv("HIBANA_TEST_DATA");
    if (folder == nullptr) {
        std::cout << "SKIPPED: HIBANA_TEST_DATA is not set\n";
    }
    return folder != nullptr ? folder : "";
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

GermanLocale::GermanLocale() {
#ifdef _WIN32
    std::setlocale(LC_ALL, "German");
#else
    // NOLINTNEXTLINE(bugprone-command-processor): few machines have it ready
    if (std::system(concat("localedef -i de_DE -f ISO-8859-1 '", compiled_.path().string(), "/de_DE'").c_str()) == 0) {
        setenv("LOCPATH", compiled_.path().c_str(), 1);
        std::setlocale(LC_NUMERIC, "de_DE");
        unsetenv("LOCPATH");
    }
#endif
}

GermanLocale::~GermanLocale() { std::setlocale(LC_ALL, "C"); }

GermanLocale::operator bool() const { return *std::localeconv()->decimal_point == ','; } // NOLINT(*-to-static)

} // namespace test
