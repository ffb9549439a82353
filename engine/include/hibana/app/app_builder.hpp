#pragma once

#include <hibana/app/app.hpp>
#include <hibana/app/arguments.hpp>
#include <hibana/core/log.hpp>
#include <hibana/core/service_registry.hpp>
#include <hibana/core/utf8_path.hpp>
#include <hibana/platform/window.hpp>

namespace hibana {

class Storage;

namespace detail {
struct AppSettings;
struct CommandLine;
} // namespace detail

/// Describes an app. Nothing happens, and nothing can fail, until `build` or `run`. It can be copied and reused.
class AppBuilder {
public:
    /// A copy is independent.
    AppBuilder(const AppBuilder& other);
    AppBuilder& operator=(const AppBuilder& other);
    ~AppBuilder();

    /// These three replace what was set before. The background is black by default.
    AppBuilder& window(WindowConfig config);
    AppBuilder& time(TimeConfig config);
    AppBuilder& background(Color color);
    /// Textures are filtered with `Filter::Nearest` unless they name a filter, and cameras snap to whole pixels.
    AppBuilder& pixelArt();
    /// Runs with no window and no display.
    AppBuilder& headless(Graphics graphics = Graphics::On);
    /// Gives the app a `Storage` service, in the per-user folder of this name. `prepare` is called before the window
    /// opens, and may change how it does.
    AppBuilder& storage(std::string name, Callback<void(Storage&, WindowConfig&)> prepare = {});
    /// For the `Random` service. By default it is 0 in a headless app, and else different in each run.
    AppBuilder& seed(std::uint64_t seed);
    /// Writes a replay of the run.
    AppBuilder& record(const FilePath& file);
    /// Takes the seed, stored data, window size, frame lengths and input from a replay. `run` ends with its last frame.
    AppBuilder& replay(const FilePath& file);
    /// Assets change in the running game when their files are saved.
    AppBuilder& hotReload();
    /// Sends the log to `sink` instead of standard error.
    AppBuilder& logTo(Log::Sink sink);
    /// What `--help` shows of the game's own arguments, after "Usage: game [options]".
    AppBuilder& usage(std::string arguments);

    /// Has `start` called once the plugins have started. It may load the first scene, for a `run` that names none.
    AppBuilder& onStart(Callback<void(Services&)> start);

    /// Registers an app-wide service or plugin. For this and the calls below, see `ServiceRegistry`.
    template <class Interface, class Implementation = Interface>
    AppBuilder& use() {
        return addRegistration([](ServiceRegistry& registry) { registry.use<Interface, Implementation>(); });
    }

    /// Registers `T`, and has `configure` called with its `T::Config`, or with the `T` if it has none.
    template <class T, class Configure>
    AppBuilder& use(Configure configure) {
        return addRegistration([shared = std::make_shared<Configure>(std::move(configure))](ServiceRegistry& registry) {
            registry.use<T>([shared](auto& configured) { (*shared)(configured); });
        });
    }

    /// Registers a service that is built with each scene and goes with it.
    template <class Interface, class Implementation = Interface>
    AppBuilder& useScoped() {
        return addRegistration([](ServiceRegistry& registry) { registry.useScoped<Interface, Implementation>(); });
    }

    /// Registers a ready object, and shares its ownership.
    template <class Interface = void, class T>
    AppBuilder& useInstance(std::shared_ptr<T> instance) {
        return addRegistration(
            [instance = std::move(instance)](ServiceRegistry& registry) { registry.useInstance<Interface>(instance); });
    }

    /// Registers a ready object that the caller keeps alive for longer than the app.
    template <class Interface = void, class T>
        requires(!requires { typename T::element_type; })
    AppBuilder& useInstance(T& instance) {
        return addRegistration([&instance](ServiceRegistry& registry) { registry.useInstance<Interface>(instance); });
    }

    /// Opens the window, builds the services and starts the plugins. Throws on any failure.
    [[nodiscard]] App build() const;

    /// Builds the app and runs it, starting with `S`. Returns the exit code; after any exception it logs the message
    /// and returns 1.
    template <class S, class... Args>
    int run(Args&&... args) const { // NOLINT(modernize-use-nodiscard): a main may ignore the code
        return runWith(detail::sceneRecipe<S>(std::forward<Args>(args)...));
    }
    /// The same with an empty scene, for apps that consist of plugins and systems.
    int run() const { return runWith(std::nullopt); } // NOLINT(modernize-use-nodiscard): as above

private:
    friend class App;

    explicit AppBuilder(std::vector<std::string> words);

    AppBuilder& addRegistration(Callback<void(ServiceRegistry&)> registration);
    [[nodiscard]] App buildWith(const detail::CommandLine& line, std::shared_ptr<Log> log) const;
    [[nodiscard]] std::shared_ptr<Log> createLog() const;
    [[nodiscard]] int runWith(std::optional<detail::SceneRecipe> first) const;

    std::unique_ptr<detail::AppSettings> settings_;
};

} // namespace hibana
