#pragma once

#include <hibana/core/time.hpp>
#include <hibana/platform/event.hpp>
#include <hibana/render/image.hpp>
#include <hibana/scene/scenes.hpp>

#include <memory>
#include <optional>

namespace hibana {

class AppBuilder;

/// A built game. Run it with `run`, or drive it a frame at a time with `start` and `step`, which let exceptions
/// through. Destroying it ends its scenes and disposes its plugins.
class App {
public:
    /// The length of a `step`, and of every headless frame.
    static constexpr Seconds defaultFrame{1.0 / 60};

    /// A builder that reads no command line.
    [[nodiscard]] static AppBuilder create();
    /// Reads the flags that `--help` lists, and leaves the rest in `Arguments`.
    [[nodiscard]] static AppBuilder create(int argc, const char* const* argv);

    /// The one that was moved from throws if it is used.
    App(App&&) noexcept;
    App& operator=(App&&) noexcept;
    ~App();

    /// Makes `S` the only scene, and draws frame 0, which has no input and no update.
    template <class S, class... Args>
    void start(Args&&... args) {
        startWith(detail::sceneRecipe<S>(std::forward<Args>(args)...));
    }
    /// Starts with an empty scene, unless a plugin has asked for one.
    void start() { startWith(std::nullopt); }

    /// Runs frames of the given length, without waiting. Calls `start()` first if nothing has.
    void step(int frames = 1, Seconds length = defaultFrame);
    void step(Seconds length) { step(1, length); }
    /// Steps until the builder's replay is over, or the game exits. Throws if there is no replay.
    void finishReplay();

    /// Starts, loops until something calls `exit`, and disposes everything. Returns the exit code; after any
    /// exception it logs the message and returns 1.
    template <class S, class... Args>
    int run(Args&&... args) {
        return runWith(detail::sceneRecipe<S>(std::forward<Args>(args)...));
    }
    /// The same with the scenes there are, or else an empty one.
    int run() { return runWith(std::nullopt); }

    /// Queues an event for the next frame, as if the window had sent it.
    void inject(Event event);
    /// The last frame drawn.
    [[nodiscard]] Image screenshot();

    /// Ends `run` once the current frame is over. Safe from any thread.
    void exit(int code = 0);
    /// Runs `task` at the start of the next frame. Safe from any thread.
    void post(Callback<void()> task);

    /// An app-wide service. Throws if there is none.
    template <class T>
    [[nodiscard]] T& get() {
        return services().get<T>();
    }
    /// An app-wide service, or null.
    template <class T>
    [[nodiscard]] T* tryGet() {
        return services().tryGet<T>();
    }

private:
    friend class AppBuilder;
    struct State;

    explicit App(std::unique_ptr<State> state);

    [[nodiscard]] State& state();
    [[nodiscard]] Services& services();
    void startWith(std::optional<detail::SceneRecipe> first);
    int runWith(std::optional<detail::SceneRecipe> first);
    void loop();

    std::unique_ptr<State> state_;
};

} // namespace hibana
