#include "app/app_state.hpp"
#include "app/error_log.hpp"

namespace hibana {

AppBuilder::AppBuilder(std::vector<std::string> words)
    : settings_(new detail::AppSettings{.words = std::move(words)}) {}

AppBuilder::AppBuilder(const AppBuilder& other) : settings_(std::make_unique<detail::AppSettings>(*other.settings_)) {}

AppBuilder& AppBuilder::operator=(const AppBuilder& other) {
    settings_ = AppBuilder(other).settings_;
    return *this;
}

AppBuilder::~AppBuilder() = default;

AppBuilder& AppBuilder::window(WindowConfig config) {
    settings_->window = std::move(config);
    return *this;
}

AppBuilder& AppBuilder::time(TimeConfig config) {
    settings_->time = config;
    return *this;
}

AppBuilder& AppBuilder::background(Color color) {
    settings_->background = color;
    return *this;
}

AppBuilder& AppBuilder::pixelArt() {
    settings_->pixelArt = true;
    return *this;
}

AppBuilder& AppBuilder::headless(Graphics graphics) {
    settings_->headless = graphics;
    return *this;
}

AppBuilder& AppBuilder::storage(std::string name, Callback<void(Storage&, WindowConfig&)> prepare) {
    settings_->storageName = std::move(name);
    settings_->prepare = prepare ? std::make_shared<decltype(prepare)>(std::move(prepare)) : nullptr;
    return *this;
}

AppBuilder& AppBuilder::seed(std::uint64_t seed) {
    settings_->seed = seed;
    return *this;
}

AppBuilder& AppBuilder::record(const FilePath& file) {
    settings_->recording = file;
    return *this;
}

AppBuilder& AppBuilder::replay(const FilePath& file) {
    settings_->replay = file;
    return *this;
}

AppBuilder& AppBuilder::hotReload() {
    settings_->hotReload = true;
    return *this;
}

AppBuilder& AppBuilder::logTo(Log::Sink sink) {
    settings_->logSink = std::make_shared<Log::Sink>(std::move(sink));
    return *this;
}

AppBuilder& AppBuilder::usage(std::string arguments) {
    settings_->usage = std::move(arguments);
    return *this;
}

AppBuilder& AppBuilder::onStart(Callback<void(Services&)> start) {
    settings_->starters.push_back(std::make_shared<Callback<void(Services&)>>(std::move(start)));
    return *this;
}

AppBuilder& AppBuilder::addRegistration(Callback<void(ServiceRegistry&)> registration) {
    settings_->registrations.push_back(std::make_shared<Callback<void(ServiceRegistry&)>>(std::move(registration)));
    return *this;
}

std::shared_ptr<Log> AppBuilder::createLog() const {
    if (!settings_->logSink) {
        return std::make_shared<Log>();
    }
    return std::make_shared<Log>(
        [sink = settings_->logSink](LogLevel level, std::string_view text) { (*sink)(level, text); });
}

App AppBuilder::build() const { return buildWith(detail::CommandLine::parse(settings_->words), createLog()); }

App AppBuilder::buildWith(const detail::CommandLine& line, std::shared_ptr<Log> log) const {
    const detail::AppSettings settings = line.appliedTo(*settings_);
    std::unique_ptr<App::State> state(
        new App::State{line, settings_->usage, settings.storageName, Host(settings, line.rest, std::move(log))});
    state->host.startPlugins();
    for (const auto& start : settings.starters) {
        (*start)(state->host.services());
    }
    return App(std::move(state));
}

int AppBuilder::runWith(std::optional<detail::SceneRecipe> first) const {
    const std::shared_ptr<Log> log = createLog();
    bool hasPlayer = false;
    try {
        const auto line = detail::CommandLine::parse(settings_->words);
        hasPlayer = !line.headless && !settings_->headless;
        return line.showHelp(settings_->usage) ? 0 : buildWith(line, log).runWith(std::move(first));
    } catch (...) {
        log->error(currentExceptionMessage());
        if (hasPlayer) {
            leaveErrorLog(*log, settings_->storageName);
        }
        return 1;
    }
}

} // namespace hibana
