#include "support/support.hpp"

using namespace test;

namespace {

AppBuilder launchedWith(std::vector<const char*> words) {
    words.insert(words.begin(), "game");
    return App::create(static_cast<int>(words.size()), words.data()).window({.size = {40, 30}});
}

} // namespace

TEST_CASE("the game gets the arguments that are not Hibana's") {
    App app = launchedWith({"level.txt", "--frames", "3", "--hard", "--headless", "--", "--stats"}).build();
    CHECK(app.get<Arguments>().values == std::vector<std::string>{"level.txt", "--hard", "--stats"});
    CHECK(app.get<Window>().isHeadless());
    CHECK(app.run() == 0);
    CHECK(app.get<Time>().frameCount() == 3);
    CHECK(app.get<Time>().total() == Approx(3.0 / 60));
}

TEST_CASE("--screenshot saves the last frame") {
    struct Reddening : Scene {
        void onUpdate() override {
            services().get<Renderer>().setBackground(time().frameCount() == 2 ? colors::red : colors::blue);
        }
    };
    const TempFolder folder;
    const std::string file = (folder.path() / "last.png").string();
    CHECK(launchedWith({"--headless", "--frames=2", "--screenshot", file.c_str()}).run<Reddening>() == 0);
    CHECK(Image::load(file) == Image({40, 30}, red));
}

TEST_CASE("a bad flag is reported by name") {
    using Words = std::vector<const char*>;
    const Words words = GENERATE(Words{"--frames"}, Words{"--frames", "-1"}, Words{"--frames=2x"},
                                 Words{"--frames", "99999999999999999999"}, Words{"--screenshot", "--stats"});
    Journal log;
    CHECK(launchedWith(words).headless(Graphics::Off).logTo(logInto(log)).run() == 1);
    CHECK_THAT(log.take(), Contains(std::string(words[0], 8)) && Contains("needs a"));
}

TEST_CASE("the frame limit paces a run") {
    struct Brief : Scene {
        void onUpdate() override {
            if (time().frameCount() == 10) {
                exit();
            }
        }
    };
    const auto start = std::chrono::steady_clock::now();
    CHECK(blindApp().window({.frameLimit = 50}).run<Brief>() == 0);
    CHECK(Seconds(std::chrono::steady_clock::now() - start).count() >= 0.2);
}

TEST_CASE("closing the window exits") {
    App app = blindApp().build();
    app.inject(CloseEvent{});
    CHECK(app.run() == 0);
    CHECK(app.get<Time>().frameCount() == 1);
}

TEST_CASE("an impossible window is refused") {
    CHECK_THROWS_WITH(blindApp({0, 10}).build(), Contains("0x10"));
    CHECK_THROWS_WITH(blindApp({10, 100'000}).build(), Contains("16384"));
}

TEST_CASE("a screenshot that could not be saved is reported before the game runs") {
    Journal log;
    App app = launchedWith({"--headless", "--frames", "3", "--screenshot", "shot.webp"}).logTo(logInto(log)).build();
    CHECK(app.run() == 1);
    CHECK(app.get<Time>().frameCount() == 0);
    CHECK_THAT(log.take(), Contains("shot.webp"));
}
