#include "support/support.hpp"

using namespace test;

TEST_CASE("what is written is read back, on disk and in memory alike") {
    const TempFolder folder;
    Storage storage = GENERATE(true, false) ? Storage(folder.path() / "not/yet") : Storage();
    CHECK(storage.names().empty());
    CHECK(!storage.read("slot 1"));
    const std::string bytes("\0\xFF\r\n", 4);
    storage.write("slot 1", "old");
    storage.write("slot 1", bytes);
    storage.write("empty", "");
    CHECK(storage.read("slot 1") == bytes);
    CHECK(storage.read("empty") == "");
    CHECK(commaList(storage.names()) == "empty, slot 1");
    storage.remove("empty");
    storage.remove("empty");
    CHECK(commaList(storage.names()) == "slot 1");
    CHECK_THROWS_WITH(storage.write("slot 1", std::string(Storage::largestEntry + 1, 'x')), Contains("64 MiB"));
    CHECK(storage.read("slot 1") == bytes);
}

TEST_CASE("no name leaves the folder, or means something else on another platform") {
    const TempFolder folder;
    Storage storage(folder.path() / "game");
    for (const std::string& name : {std::string(),
                                    std::string("a\0b", 3),
                                    std::string(121, 'a'),
                                    {".."},
                                    {"../a"},
                                    {"..\\a"},
                                    {"/etc/a"},
                                    {"C:a"},
                                    {"a/b"},
                                    {".hidden"},
                                    {"a."},
                                    {"a "},
                                    {"nul"},
                                    {"Com1.txt"},
                                    {"a\nb"},
                                    {"\xFF"}}) {
        CAPTURE(name);
        CHECK_THROWS_WITH(storage.write(name, "x"), Contains("cannot name stored data") || Contains("\"a"));
        CHECK_THROWS_AS(storage.read(name), Error);
        CHECK_THROWS_AS(storage.remove(name), Error);
        CHECK_THROWS_AS(blindApp().storage(name).build(), Error);
    }
    CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("values keep their types through JSON, and those that a game does not know are kept") {
    Storage storage;
    CHECK(storage.load("settings").get("volume", 0.8f) == 0.8f);
    storage.write("settings", "\xEF\xBB\xBF{\r\n\"later\": [\"x\", 1], \"whole\": 2}");
    storage.save("settings", storage.load("settings")
                                 .set("volume", 0.1f)
                                 .set("name", "Zoë")
                                 .set("full", true)
                                 .set("scores", std::vector{30, -2})
                                 .set("big", INT64_MAX));
    const SavedValues values = storage.load("settings");
    CHECK(values.get("volume", 1.f) == 0.1f);
    CHECK(values.get("whole", 1.f) == 2);
    CHECK(values.get("name", "") == "Zoë");
    CHECK(values.get<bool>("full"));
    CHECK(values.get<std::int64_t>("big") == INT64_MAX);
    CHECK(values.getList<int>("scores") == std::vector{30, -2});
    CHECK(values.has("later"));
    CHECK_THAT(values.toJson(), Contains("\"volume\": 0.1,"));
    CHECK_THROWS_WITH(values.get("big", 0), Contains("\"big\" must be a whole number"));
    CHECK_THROWS_WITH(SavedValues().set("x", 1e300).get("x", 0.f), Contains("can hold"));
    CHECK_THROWS_WITH(values.get("scores", 0), Contains("not a list"));
    CHECK_THROWS_WITH(SavedValues().set("x", NAN), Contains("finite"));
    CHECK_THROWS_WITH(storage.save("settings", SavedValues().set("x", "\xFF")), Contains("not UTF-8"));
    CHECK(storage.load("settings").has("name"));
    storage.write("settings", "{\n\"a\": ");
    CHECK_THROWS_WITH(storage.load("settings"), Contains("cannot load settings") && Contains("line 2"));
}

TEST_CASE("an app's storage can be read before its window opens, and is in memory when it is headless") {
    App app = blindApp()
                  .storage("hibana-test",
                           [](Storage& storage, WindowConfig& window) {
                               window.size.x = storage.load("settings").get("width", 77);
                               storage.write("opened", "yes");
                           })
                  .build();
    CHECK(app.get<Window>().size().x == 77);
    CHECK(sceneOf(app).storage().read("opened") == "yes");
    CHECK(app.get<Storage>().folder().empty());
    CHECK(Storage::ofGame("hibana-test").folder().filename() == "hibana-test");
    App unnamed = blindApp().build();
    CHECK_THROWS_WITH(sceneOf(unnamed).storage(), Contains("storage(\"my-game\")"));
}
