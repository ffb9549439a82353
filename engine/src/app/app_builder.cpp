#include "app/app_state.hpp"

namespace hibana {

AppBuilder& AppBuilder::window(WindowConfig config) {
    settings_.window = std::move(config);
    return *this;
}

AppBuilder& AppBuilder::time(TimeConfig config) {
    settings_.time = config;
    return *this;
}

AppBuilder& AppBuilder::background(Color color) {
    settings_.background = color;
    return *this;
}

AppBuilder& AppBuilder::pixelArt() {
    settings_.pixelArt = true;
    return *this;
}

AppBuilder& AppBuilder::headless(Graphics graphics) {
    settings_.headless = graphics;
    return *this;
}

AppBuilder& AppBuilder::logTo(Log::Sink sink) {
    logSink_ = std::make_shared<Log::Sink>(std::move(sink));
    return *this;
}

AppBuilder& AppBuilder::usage(std::string arguments) {
    usage_ = std::move(arguments);
    return *this;
}

AppBuilder& AppBuilder::record(Callback<void(ServiceRegistry&)> registration) {
    settings_.registrations.push_back(std::make_shared<Callback<void(ServiceRegistry&)>>(std::move(registration)));
    return *this;
}

std::shared_ptr<Log> AppBuilder::createLog() const {
    if (!logSink_) {
        return std::make_shared<Log>();
    }
    return std::make_shared<Log>([sink = logSink_](LogLevel level, std::string_view text) { (*sink)(level, text); });
}

App AppBuilder::build() const {
    const CommandLine line = CommandLine::parse(words_);
    detail::AppSettings settings = settings_;
    if (line.headless && !settings.headless) {
        settings.headless = Graphics::On;
    }
    std::unique_ptr<App::State> state(new App::State{line, usage_, Host(settings, line.rest, createLog())});
    state->host.startPlugins();
    return App(std::move(state));
}

int AppBuilder::runWith(std::optional<detail::SceneRecipe> first) const {
    try {
        return CommandLine::parse(words_).showHelp(usage_) ? 0 : build().runWith(std::move(first));
    } catch (...) {
        createLog()->error(currentExceptionMessage());
        return 1;
    }
}

} // namespace hibana
