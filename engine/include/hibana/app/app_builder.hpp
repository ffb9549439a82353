#pragma once

#include <hibana/app/app.hpp>
#include <hibana/app/arguments.hpp>
#include <hibana/core/log.hpp>
#include <hibana/core/service_registry.hpp>
#include <hibana/platform/window.hpp>

namespace hibana {

namespace detail {
struct AppSettings {
    WindowConfig window{};
    TimeConfig time{};
    std::optional<Graphics> headless{};
    Color background = colors::black;
    bool pixelArt = false;
    std::vector<std::shared_ptr<const Callback<void(ServiceRegistry&)>>> registrations{};
};
} // namespace detail

/// Describes an app. Nothing happens, and nothing can fail, until `build` or `run`. It can be copied and reused.
class AppBuilder {
public:
    AppBuilder& window(WindowConfig config);
    AppBuilder& time(TimeConfig config);
    AppBuilder& background(Color color);
    /// Textures are filtered with `Filter::Nearest` unless they name a filter, and cameras snap to whole pixels.
    AppBuilder& pixelArt();
    /// Runs with no window and no display.
    AppBuilder& headless(Graphics graphics = Graphics::On);
    /// Sends the log to `sink` instead of standard error.
    AppBuilder& logTo(Log::Sink sink);
    /// What `--help` shows of the game's own arguments, after "Usage: game [options]".
    AppBuilder& usage(std::string arguments);

    /// Registers an app-wide service or plugin. For this and the calls below, see `ServiceRegistry`.
    template <class Interface, class Implementation = Interface>
    AppBuilder& use() {
        return record([](ServiceRegistry& registry) { registry.use<Interface, Implementation>(); });
    }

    /// Registers `T`, and has `configure` called with its `T::Config`, or with the `T` if it has none.
    template <class T, class Configure>
    AppBuilder& use(Configure configure) {
        return record([shared = std::make_shared<Configure>(std::move(configure))](ServiceRegistry& registry) {
            registry.use<T>([shared](auto& configured) { (*shared)(configured); });
        });
    }

    /// Registers a service that is built with each scene and goes with it.
    template <class Interface, class Implementation = Interface>
    AppBuilder& useScoped() {
        return record([](ServiceRegistry& registry) { registry.useScoped<Interface, Implementation>(); });
    }

    /// Registers a ready object, and shares its ownership.
    template <class Interface = void, class T>
    AppBuilder& useInstance(std::shared_ptr<T> instance) {
        return record(
            [instance = std::move(instance)](ServiceRegistry& registry) { registry.useInstance<Interface>(instance); });
    }

    /// Registers a ready object that the caller keeps alive for longer than the app.
    template <class Interface = void, class T>
        requires(!requires { typename T::element_type; })
    AppBuilder& useInstance(T& instance) {
        return record([&instance](ServiceRegistry& registry) { registry.useInstance<Interface>(instance); });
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

    explicit AppBuilder(std::vector<std::string> words) : words_(std::move(words)) {}

    AppBuilder& record(Callback<void(ServiceRegistry&)> registration);
    [[nodiscard]] std::shared_ptr<Log> createLog() const;
    [[nodiscard]] int runWith(std::optional<detail::SceneRecipe> first) const;

    std::vector<std::string> words_;
    std::string usage_;
    detail::AppSettings settings_;
    std::shared_ptr<const Log::Sink> logSink_;
};

} // namespace hibana
