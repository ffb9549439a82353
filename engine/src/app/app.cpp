#include "app/app_state.hpp"
#include "app/frame_stats.hpp"
#include "platform/frame_limiter.hpp"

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

void App::inject(Event event) { get<Input>().post(std::move(event)); }

Image App::screenshot() { return get<Renderer>().screenshot(); }

void App::exit(int code) { state().loop.exit(code); }

void App::post(Callback<void()> task) { state().loop.post(std::move(task)); }

int App::runWith(std::optional<detail::SceneRecipe> first) {
    auto& [commandLine, usage, host, runLoop] = state();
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
    return !host.shutDown() || failed ? 1 : runLoop.exitCode().value_or(0);
}

void App::loop() {
    using Clock = FrameLimiter::Clock;
    auto& [commandLine, usage, host, runLoop] = state();
    const Window& window = get<Window>();
    const bool hurried = window.isHeadless() && commandLine.frames;
    FrameLimiter limiter(hurried ? 0 : window.frameLimit(), Clock::now());
    FrameStats stats(get<Log>(), get<Renderer>());

    for (std::uint64_t frame = 0; frame != commandLine.frames && !runLoop.exitCode(); ++frame) {
        const Seconds elapsed = limiter.wait();
        const Clock::time_point began = Clock::now();
        host.frame(window.isHeadless() ? defaultFrame : elapsed);
        if (commandLine.stats) {
            stats.add(Clock::now() - began, elapsed);
        }
    }
    stats.report();
}

} // namespace hibana
