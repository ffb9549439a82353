#include "replay/event_lines.hpp"
#include "replay/recorder.hpp"
#include "support/support.hpp"

#include <atomic>
#include <thread>

using namespace test;

namespace {

/// Notes all that reaches a game from outside.
struct Witness : Initializable, Updatable {
    Witness(Journal& notes, Services& all) : journal(notes), services(all) {}

    void onStart() override {
        journal.note(concat("seed ", services.get<Random>().seed(), " save ",
                            quotedText(services.get<Storage>().read("save").value_or("none")), " width ",
                            services.get<Window>().pixelSize().x));
        services.get<Storage>().write("save", "changed");
    }
    bool onInput(const Event& event) override {
        journal.note(lineOf(event));
        if (std::holds_alternative<TextEvent>(event)) {
            journal.note(services.get<Window>().clipboard());
        }
        return std::holds_alternative<CloseEvent>(event);
    }
    void onUpdate() override { journal.note(concat(services.get<Time>().delta())); }

    Journal& journal;
    Services& services;
};

struct Tape {
    AppBuilder game() { return blindApp().storage("hibana-test").useInstance(journal).use<Witness>(); }
    std::string play(std::string_view text) {
        journal.take();
        CHECK(game().replay(folder.write("script", text)).run() == 0);
        return journal.take();
    }

    TempFolder folder;
    std::filesystem::path file = folder.path() / "run.replay";
    Journal journal;
};

} // namespace

TEST_CASE_METHOD(Tape,
                 "a replay brings back the seed, the window, the clipboard, every event and every frame's length") {
    App app = game().window({.size = {77, 50}}).seed(UINT64_MAX).record(file).build();
    app.get<Window>().setClipboard("pasted\n");
    const std::vector<Event> events{KeyEvent{Key::Keypad3, true},
                                    KeyEvent{Key::Keypad3, true, true},
                                    TextEvent{"\"é\" # \\ \xFF\t"},
                                    KeyLayoutEvent{{{Key::Q, "a"}, {Key::W, " "}}},
                                    MouseMoveEvent{{0.1f, -1e-7f}},
                                    MouseButtonEvent{MouseButton::Forward, true},
                                    MouseWheelEvent{{0, -0.25f}},
                                    MouseLeaveEvent{},
                                    GamepadConnectionEvent{3, true, "Pad 3"},
                                    GamepadButtonEvent{3, GamepadButton::North, true},
                                    GamepadAxisEvent{3, GamepadAxis::RightY, 1.f / 3},
                                    ActionEvent{"Jump", true, 2},
                                    ResizeEvent{{30, 20}, 1.25f, Vec2i{37, 25}},
                                    FileDropEvent{{"a b/é.png", "c"}},
                                    FocusEvent{false},
                                    CloseEvent{}};
    for (int frame = 0; const Event& event : events) {
        app.inject(event);
        app.step(Seconds(0.001 * std::sqrt(++frame)));
    }
    const std::string lived = journal.take();
    CHECK_THAT(lived,
               Contains("seed 18446744073709551615") && Contains("pasted\n") && Contains("axis 3 RightY 0.33333334"));
    CHECK(play(readFile(file)) == lived);
    CHECK(play("\xEF\xBB\xBF" + replaced(readFile(file), "\n", "\r\n")) == lived);
}

TEST_CASE_METHOD(Tape, "a script in the first format plays as it always has") {
    CHECK(
        play("# Any order, any letter case.\nhibana-replay 1\nstored \"save\" \"a\\x00\\n\"\nwindow 40 30 2\n\nseed 9\n"
             "key right tap  # and a comment\nframes 2 0.5\nclipboard \"copied\"\ntext \"v\"\nframes 1\naction "
             "\"Fire\" down") ==
        R"(seed 9 save "a\x00\n" width 80, key Right down, key Right up, 0.25, 0.25, text "v", copied, 0.016666668, action "Fire" down 0, 0.016666668)");
}

TEST_CASE_METHOD(Tape, "a recording has the stored data as it was before the run changed it") {
    CHECK(game()
              .replay(folder.write("first", "hibana-replay 1\nstored \"save\" \"\\xff\\x01\"\nframes 1"))
              .record(file)
              .run() == 0);
    CHECK_THAT(play(readFile(file)), Contains(R"(save "\xff\x01")"));
    CHECK_THROWS_WITH(game().replay(file).record(file).build(), Contains("cannot record over"));
    CHECK_THROWS_WITH(game().record(folder.path() / "no/such").build(), Contains("cannot record to"));
}

TEST_CASE_METHOD(Tape, "an event that a replay cannot hold is refused while recording, and the recording stays good") {
    App app = game().record(file).build();
    for (const Event& event : std::vector<Event>{MouseMoveEvent{{NAN, 0}}, MouseWheelEvent{{0, INFINITY}},
                                                 GamepadAxisEvent{0, GamepadAxis::RightY, NAN}}) {
        CHECK_THROWS_WITH(app.inject(event), Contains("cannot record the event"));
    }
    app.inject(MouseMoveEvent{{1, 2}});
    app.step();
    CHECK_THAT(play(readFile(file)), Contains("move 1 2"));
}

TEST_CASE_METHOD(Tape, "a file that the storage cannot read is left out of a recording, with a warning") {
    Storage storage(folder.path());
    storage.write("save", "kept");
    std::filesystem::resize_file(folder.write("video", "x"), Storage::largestEntry + 1);
    const Log log(logInto(journal));
    const Storage snapshot = snapshotOf(storage, log);
    CHECK(commaList(snapshot.names()) == "save");
    CHECK(snapshot.read("save") == "kept");
    CHECK_THAT(journal.take(), Contains("leaves out") && Contains("video") && Contains("64 MiB"));
}

TEST_CASE_METHOD(Tape, "a recording plays up to the frame in which the game crashed, wherever its file was cut") {
    struct Fragile : Scene {
        void onUpdate() override {
            if (keyboard()[Key::X].pressed()) {
                throw Error("crashed in frame ", time().frameCount());
            }
        }
    };
    App app = game().record(file).build();
    app.start<Fragile>();
    app.step(3);
    tap(app, Key::X);
    CHECK_THROWS(app.step());
    const std::string text = readFile(file); // Nothing has been closed.
    App again = game().replay(file).build();
    again.start<Fragile>();
    CHECK_THROWS_WITH(again.finishReplay(), "crashed in frame 4");

    for (std::size_t size = text.find("key"); size < text.size(); ++size) {
        App cut = game().replay(folder.write("cut", text.substr(0, size))).build();
        cut.start<Fragile>();
        cut.finishReplay();
        REQUIRE(cut.get<Time>().frameCount() == 3);
    }
}

TEST_CASE_METHOD(Tape, "background work ends in the frame in which it did, however long it takes in the replay") {
    struct Loading : Scene {
        Loading(Journal& journal, const std::atomic<bool>* mayEnd, const std::filesystem::path& image) {
            loader.add(image, [mayEnd](const std::filesystem::path&) -> AssetLoader::Finish {
                mayEnd->wait(false);
                return [] { return nullptr; };
            });
            coroutines().start([this, &journal, mayEnd]() -> Task<> {
                co_await inBackground([mayEnd] { mayEnd->wait(false); });
                journal.note(concat("worked in ", time().frameCount()));
            });
        }
        void onUpdate() override { loadedIn = loadedIn == 0 && loader.update() ? time().frameCount() : loadedIn; }

        AssetLoader loader{assets()};
        std::uint64_t loadedIn = 0;
    };
    std::atomic<bool> mayEnd = false;
    const auto run = [&](const AppBuilder& builder, const auto& drive) {
        App app = builder.build();
        app.start<Loading>(&mayEnd, file);
        const auto& scene = dynamic_cast<Loading&>(sceneOf(app));
        drive(app, scene);
        return concat(journal.take(), " loaded in ", scene.loadedIn);
    };
    const std::string lived = run(game().record(file), [&](App& app, const Loading& scene) {
        app.step(5);
        mayEnd = true;
        mayEnd.notify_all();
        while (scene.loadedIn == 0 || scene.coroutines().count() > 0) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            app.step();
        }
    });
    CHECK(run(game().replay(file), [](App& app, const Loading&) { app.finishReplay(); }) == lived);

    mayEnd = false;
    const std::jthread late([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
        mayEnd = true;
        mayEnd.notify_all();
    });
    CHECK(run(game().replay(file), [](App& app, const Loading&) { app.finishReplay(); }) == lived);
}

TEST_CASE_METHOD(Tape, "answers come back in order, also after one that threw or asked again") {
    const auto interview = [](const AppBuilder& builder, const std::string& mood) {
        App app = builder.build();
        const Outside& outside = app.get<Outside>();
        CHECK_THROWS_WITH(outside.ask([&]() -> std::string { throw Error(mood); }), "first");
        const std::string nested = outside.ask([&] { return outside.ask([&] { return mood; }) + "!"; });
        return nested + outside.ask([&] { return mood; });
    };
    static_cast<void>(folder.write("run.replay", "precious"));
    CHECK(interview(game().record(file), "first") == "first!first");
    CHECK(interview(game().replay(file), "second") == "first!first");
    CHECK(readFile(folder.path() / "run.replay.old") == "precious");
}

TEST_CASE_METHOD(Tape, "a bad replay is refused before the game starts, with its line and the cause") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>(
        {{"hibana-replay 2\nwarp 9", "line 1: it is of version 2, and this program reads up to version 1"},
         {"key A down", "starts with \"hibana-replay 1\""},
         {"# Nothing", "no \"hibana-replay 1\" line"},
         {std::string("\xFF\xFEh\0i\0", 6), "is UTF-8"},
         {"hibana-replay 1\nframes 1\n\nkey Spase tap", "line 4: \"Spase\" is not a key"},
         {"hibana-replay 1\nkey A", "lacks a way to press"},
         {"hibana-replay 1\nkey A down 3", "should end before \"3\""},
         {"hibana-replay 1\nframes 1 0,5", "decimal point"},
         {"hibana-replay 1\nframes 0", "from 1 to"},
         {"hibana-replay 1\nwindow 16384 16384", "line 2: a window cannot be 16384x16384"},
         {"hibana-replay 1\nresize 4096 4096 4", "line 2: a window in device pixels cannot be 16384x16384"},
         {"hibana-replay 1\nmove nan 0", "x must be"},
         {"hibana-replay 1\nbutton 8 South tap", "from 0 to 7"},
         {"hibana-replay 1\ntext \"open", "no closing quote"},
         {"hibana-replay 1\ndrop \"C:\\Users\"", "backslash"},
         {"hibana-replay 1\nstored \"../save\" \"\"", "cannot name stored data"},
         {"hibana-replay 1\nframes 1\nseed 4", "must come before"},
         {"hibana-replay 1\njump", "\"jump\" is not a command"}}));
    CHECK_THROWS_WITH(game().replay(folder.write("bad.replay", text)).build(),
                      Contains("bad.replay: ") && Contains(cause));
    CHECK(journal.take().empty());
    CHECK_THROWS_WITH(game().build().finishReplay(), Contains("no replay"));
}
