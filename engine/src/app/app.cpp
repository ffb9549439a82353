#include "app/app_state.hpp"
#include "app/error_log.hpp"
#include "app/frame_stats.hpp"
#include "platform/frame_limiter.hpp"
#include "replay/event_lines.hpp"

#include <thread>

namespace hibana {

AppBuilder App::create() { return AppBuilder({}); }

AppBuilder App::create(int argc, const char* const* argv) { return AppBuilder({argv, argv + argc}); }

App::App(std::unique_ptr<State> state) : state_(std::move(state)) {}

App::App(App&&) noexcept = default;

App& App::operator=(App&&) noexcept = default;

App::~App() = default;

App::State& App::state() {
    if (!state_) {
        throw Error("this App was moved from");
    }
    return *state_;
}

Services& App::services() { return state().host.services(); }

void App::startWith(std::optional<detail::SceneRecipe> first) { state().host.start(std::move(first)); }

void App::step(int frames, Seconds length) {
    Host& host = state().host;
    if (!host.hasStarted()) {
        start();
    }
    for (int frame = 0; frame < frames; ++frame) {
        host.frame(length);
    }
}

void App::finishReplay() {
    const Origin& origin = state().host.origin();
    if (!origin.hasReplay()) {
        throw Error("this app has no replay; give its builder one with replay(file)");
    }
    if (!state().host.hasStarted()) {
        start();
    }
    while (origin.isReplaying() && !state().loop.exitCode()) {
        step();
    }
}

void App::inject(Event event) {
    // What is posted to `Input` counts as the game's own: it is not recorded, and does not reach tools during a pause.
    Origin& origin = state().host.origin();
    if (origin.isRecording()) {
        checkRecordable(event);
    }
    if (origin.isRecording() || get<Stepper>().isPaused()) {
        origin.inject(std::move(event));
    } else {
        get<Input>().post(std::move(event));
    }
}

Image App::screenshot() { return get<Renderer>().screenshot(); }

void App::exit(int code) { state().loop.exit(code); }

void App::post(Callback<void()> task) { state().loop.post(std::move(task)); }

int App::runWith(std::optional<detail::SceneRecipe> first) {
    auto& [commandLine, usage, storageName, host, runLoop] = state();
    host.requireIdle();
    bool failed = false;
    try {
        if (!commandLine.showHelp(usage)) {
            if (commandLine.screenshot) {
                Image::checkSavePath(*commandLine.screenshot);
            }
            host.start(std::move(first));
            loop();
            if (commandLine.screenshot) {
                screenshot().save(*commandLine.screenshot);
            }
        }
    } catch (...) {
        get<Log>().error(currentExceptionMessage());
        failed = true;
    }
    failed = !host.shutDown() || failed;
    if (failed && !get<Window>().isHeadless()) {
        leaveErrorLog(get<Log>(), storageName);
    }
    return failed ? 1 : runLoop.exitCode().value_or(0);
}

void App::loop() {
    using Clock = FrameLimiter::Clock;
    auto& [commandLine, usage, storageName, host, runLoop] = state();
    const Window& window = get<Window>();
    const bool replays = host.origin().hasReplay();
    const bool hurried = window.isHeadless() && commandLine.frames;
    FrameLimiter limiter(hurried || replays ? 0 : window.frameLimit(), Clock::now());
    Clock::time_point replayed = Clock::now();
    FrameStats stats(get<Log>(), get<Renderer>());

    for (std::uint64_t frame = 0; frame != commandLine.frames && !runLoop.exitCode(); ++frame) {
        if (replays && !host.origin().isReplaying()) {
            break;
        }
        const Seconds elapsed = limiter.wait();
        const Clock::time_point began = Clock::now();
        host.frame(window.isHeadless() ? defaultFrame : elapsed);
        if (commandLine.stats) {
            stats.add(Clock::now() - began, elapsed);
        }
        if (replays && !window.isHeadless()) { // It takes as long as it did, but does not race to make up for a stall.
            const Seconds length = std::min(get<Stepper>().frameLength(), Seconds(0.25));
            replayed = std::max(replayed + std::chrono::round<Clock::duration>(length), Clock::now());
            std::this_thread::sleep_until(replayed);
        }
    }
    stats.report();
}

} // namespace hibana
