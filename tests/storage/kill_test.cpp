#include "support/support.hpp"

#include <csignal>
#include <thread>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace test;

namespace {

/// Its letter tells how long it should be.
std::string saveNumber(int number) {
    const int letter = number % 26;
    std::string save(200'000 + 9'000 * static_cast<std::size_t>(letter), static_cast<char>('a' + letter));
    return save;
}

pid_t inChild(FunctionRef<int()> work) {
    const pid_t child = fork();
    if (child == 0) {
        _exit(work());
    }
    REQUIRE(child > 0);
    return child;
}

} // namespace

TEST_CASE("a save is whole, old or new, wherever its writer is killed") {
    const TempFolder folder;
    Storage storage(folder.path());
    storage.write("save", saveNumber(0));
    Random random(1);
    std::string seen;
    for (int round = 0; round < 60; ++round) {
        const pid_t child = inChild([&] {
            for (int number = round; number < 100'000; ++number) {
                storage.write("save", saveNumber(number));
            }
            return 0;
        });
        std::this_thread::sleep_for(std::chrono::microseconds(random.whole(0, 30'000)));
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        const std::string save = storage.read("save").value();
        REQUIRE(!save.empty());
        REQUIRE((save == saveNumber(save[0] - 'a')));
        seen += seen.find(save[0]) == std::string::npos ? save.substr(0, 1) : "";
    }
    CHECK(seen.size() > 3);
    CHECK(commaList(storage.names()) == "save");

    // Some kills came in the middle of a write. What they left goes, once it is old.
    const auto files = [&] { return std::distance(std::filesystem::directory_iterator(folder.path()), {}); };
    CHECK(files() > 1);
    for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
        std::filesystem::last_write_time(entry, entry.last_write_time() - std::chrono::hours(2));
    }
    Storage(folder.path()).write("other", "");
    CHECK(files() == 2);
}

TEST_CASE("a write that finds no room throws, and leaves the old save and nothing else") {
    const TempFolder folder;
    Storage storage(folder.path());
    storage.write("save", "old");
    int status = -1;
    waitpid(inChild([&] {
                std::signal(SIGXFSZ, SIG_IGN);
                const rlimit room{1000, 1000};
                setrlimit(RLIMIT_FSIZE, &room);
                int refused = 0;
                for (const std::size_t size : {1001U, 1'000'000U}) { // One fails when it is flushed, and one before.
                    try {
                        storage.write("save", std::string(size, 'x'));
                    } catch (const Error&) {
                        ++refused;
                    }
                }
                return refused;
            }),
            &status, 0);
    CHECK(WEXITSTATUS(status) == 2);
    CHECK(storage.read("save") == "old");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}
