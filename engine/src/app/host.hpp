#pragma once

#include "app/app_settings.hpp"
#include "app/input_router.hpp"
#include "app/origin.hpp"
#include "scene/scene_stack.hpp"

#include <hibana/assets/assets.hpp>
#include <hibana/core/run_loop.hpp>
#include <hibana/core/stepper.hpp>
#include <hibana/input/input.hpp>
#include <hibana/render/renderer.hpp>
#include <hibana/text/console.hpp>
#include <hibana/text/typesetter.hpp>

namespace hibana {

/// Owns an app's services and runs the phases of its frames.
class Host : Pinned {
public:
    Host(const detail::AppSettings& settings, Arguments arguments, std::shared_ptr<Log> log);
    /// Shuts down if that is still to do.
    ~Host();

    /// Builds the registered services and starts the plugins.
    void startPlugins();
    /// Frame 0. With no recipe and no scene asked for by a plugin, it loads an empty scene.
    void start(std::optional<detail::SceneRecipe> first);
    void frame(Seconds elapsed);
    /// Ends the scenes and disposes the plugins, once. Logs what they throw, and then returns false.
    bool shutDown();

    /// Throws inside a frame, and after shutting down.
    void requireIdle() const;
    [[nodiscard]] bool hasStarted() const { return started_; }
    [[nodiscard]] Services& services() { return services_; }
    [[nodiscard]] Origin& origin() { return origin_; }

private:
    enum class State : std::uint8_t { Idle, InFrame, ShutDown };
    /// Tools are the plugins that run while the `Stepper` is paused, and the game's are the rest.
    enum class Audience : std::uint8_t { All, Tools, Game };

    void handleInput();
    /// While the game is held still, tools get events at once, and the rest get them in the next frame that runs.
    void holdInput();
    /// Follows the window, and gives the event as plugins see it.
    [[nodiscard]] Event receive(const Event& event);
    void dispatch(const Event& event, std::span<Updatable* const> plugins);
    /// Tells of a move if the canvas has changed under the pointer.
    void followCanvas(std::span<Updatable* const> plugins);
    void runPhase(void (Updatable::*pluginHook)(), void (Stage::*sceneHook)());
    void finishFrame();
    /// In order, and good until the next call.
    [[nodiscard]] std::span<Updatable* const> updatables(Audience audience);

    // Members go in reverse order, so the game's services go first and the graphics context last.
    std::shared_ptr<Log> log_;
    Arguments arguments_;
    Origin origin_;
    Time time_;
    Stepper stepper_;
    Window window_;
    Renderer renderer_{window_};
    Typesetter typesetter_{renderer_};
    Console console_{typesetter_};
    Assets assets_{renderer_, origin_.outside(), *log_};
    Input input_{time_, window_};
    RunLoop loop_;
    SceneStack scenes_;
    ServiceRegistry registry_;
    Services services_{registry_};
    PluginSet plugins_;

    InputRouter router_;
    std::vector<Event> events_;
    std::vector<Event> heldEvents_;
    /// In the window's coordinates; empty while it is outside.
    std::optional<Vec2> pointer_;
    std::vector<Updatable*> updatables_;
    State state_ = State::Idle;
    bool started_ = false;
    /// The `Stepper` was paused when the last frame was drawn, and whether this one is held still.
    bool drawnPaused_ = false;
    bool heldStill_ = false;
};

} // namespace hibana
