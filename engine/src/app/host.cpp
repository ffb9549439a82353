#include "app/host.hpp"

#include <hibana/assets/file_watcher.hpp>

namespace hibana {

Host::Host(const detail::AppSettings& settings, Arguments arguments, std::shared_ptr<Log> log)
    : log_(std::move(log)), arguments_(std::move(arguments)), origin_(settings, *log_), time_(settings.time),
      window_(origin_.windowConfig(), settings.headless, origin_.outside()),
      scenes_(services_, *log_, settings.pixelArt) {
    origin_.attach(window_);
    renderer_.setDefaultFilter(settings.pixelArt ? Filter::Nearest : Filter::Linear);
    renderer_.setBackground(settings.background);
    for (const auto& registration : settings.registrations) {
        (*registration)(registry_);
    }
    registry_.runInstallers();
    const auto provide = [this](auto&... service) { (services_.provide(service), ...); };
    provide(*log_, arguments_, time_, window_, renderer_, renderer_.queue(), typesetter_, console_, assets_, input_,
            input_.keyboard(), input_.mouse(), input_.gamepads(), loop_, static_cast<Scenes&>(scenes_));
    provide(stepper_, origin_.random(), origin_.outside());
    if (Storage* storage = origin_.storage()) {
        provide(*storage);
    }
    scenes_.open();
    const Scene& foreground = scenes_.foreground();
    provide(foreground.draw(), foreground.tweens(), foreground.coroutines());
    scenes_.willChange.connect([this](SceneTransition) { input_.clock().dropPending(); });
    assets_.watcher().setOn(settings.hotReload);
    assets_.watcher().reloaded.connect([this] {
        typesetter_.forgetFonts();
        scenes_.tellAll(&Stage::assetsReloaded);
    });
}

Host::~Host() { shutDown(); }

void Host::startPlugins() { plugins_.start(services_); }

void Host::start(std::optional<detail::SceneRecipe> first) {
    requireIdle();
    const ScopedValue inFrame(state_, State::InFrame);
    started_ = true;
    if (first) {
        scenes_.resetTo(std::move(*first));
    } else if (scenes_.size() == 0 && !scenes_.hasRequests()) {
        scenes_.load<Scene>();
    }
    finishFrame();
}

void Host::frame(Seconds elapsed) {
    requireIdle();
    const ScopedValue inFrame(state_, State::InFrame);
    elapsed = origin_.beginFrame(elapsed, window_);
    const bool stepping = stepper_.beginFrame(elapsed);
    heldStill_ = drawnPaused_ && stepper_.isPaused() && !stepping;
    if (!heldStill_) {
        time_.advance(stepping ? time_.fixedStep() : elapsed);
    }
    assets_.watcher().update();
    loop_.runPosted();
    if (heldStill_) {
        holdInput();
    } else {
        handleInput();
    }
    time_.runFixedSteps([this] {
        scenes_.runPhase(&Stage::beginFixedStep);
        runPhase(&Updatable::onFixedUpdate, &Stage::fixedUpdate);
        input_.clock().endFixedStep();
    });
    runPhase(&Updatable::onUpdate, &Stage::update);
    finishFrame();
}

void Host::finishFrame() {
    if (scenes_.applyRequests() && !assets_.watcher().isOn()) {
        assets_.releaseUnused();
    }
    if (scenes_.size() == 0) {
        loop_.exit();
    }
    if (!heldStill_) {
        scenes_.runPhase(&Stage::beginLateUpdate);
    }
    runPhase(&Updatable::onLateUpdate, &Stage::lateUpdate);
    drawnPaused_ = stepper_.isPaused();
    if (drawnPaused_) {
        scenes_.runPhase(&Stage::keepPainted);
    }
    if (scenes_.size() > 0) { // Otherwise the last scene's picture stays.
        renderer_.renderFrame([this](RenderQueue& queue) {
            scenes_.render(queue, plugins_);
            console_.draw(queue);
        });
        typesetter_.endFrame();
    }
    scenes_.tellAll(&Stage::endDrawing);
    runPhase(&Updatable::onFrameEnd, nullptr);
    scenes_.sweepNodes();
    input_.clock().endFrame();
}

Event Host::receive(const Event& event) {
    window_.apply(event);
    if (const auto* move = std::get_if<MouseMoveEvent>(&event)) {
        pointer_ = move->position;
        return MouseMoveEvent{window_.toCanvas(move->position)};
    }
    if (std::holds_alternative<MouseLeaveEvent>(event)) {
        pointer_.reset();
    }
    return event;
}

void Host::holdInput() {
    const std::span<Updatable* const> tools = updatables(Audience::Tools);
    for (const Event& arrived : origin_.events()) {
        const Event event = receive(arrived);
        if (!router_.route(event, tools)) {
            continue;
        }
        const auto isMove = [](const Event& each) { return std::holds_alternative<MouseMoveEvent>(each); };
        if (isMove(event) && !heldEvents_.empty() && isMove(heldEvents_.back())) {
            heldEvents_.pop_back();
        }
        heldEvents_.push_back(event);
        if (std::holds_alternative<CloseEvent>(event)) {
            stepper_.step();
        }
    }
}

void Host::handleInput() {
    for (const Event& event : std::exchange(heldEvents_, {})) {
        dispatch(event, updatables(Audience::Game));
    }
    input_.beginFrame(events_);
    events_.insert(events_.end(), origin_.events().begin(), origin_.events().end());
    const std::span<Updatable* const> plugins = updatables(Audience::All);
    followCanvas(plugins);
    for (const Event& event : events_) {
        dispatch(receive(event), plugins);
        if (!std::holds_alternative<MouseMoveEvent>(event)) {
            followCanvas(plugins);
        }
    }
}

void Host::followCanvas(std::span<Updatable* const> plugins) {
    if (pointer_ && isFinite(*pointer_) && window_.toCanvas(*pointer_) != input_.mouse().position()) {
        dispatch(MouseMoveEvent{window_.toCanvas(*pointer_)}, plugins);
    }
}

void Host::dispatch(const Event& event, std::span<Updatable* const> plugins) {
    if (!input_.handle(event, [&](const Event& each) { return router_.route(each, plugins); })) {
        return;
    }
    if (std::holds_alternative<CloseEvent>(event)) {
        loop_.exit();
    } else if (const auto* drop = std::get_if<FileDropEvent>(&event)) {
        window_.filesDropped.emit(drop->files);
    }
}

void Host::runPhase(void (Updatable::*pluginHook)(), void (Stage::*sceneHook)()) {
    for (Updatable* plugin : updatables(heldStill_ ? Audience::Tools : Audience::All)) {
        (plugin->*pluginHook)();
    }
    if (sceneHook != nullptr && !heldStill_) {
        scenes_.runPhase(sceneHook);
    }
}

std::span<Updatable* const> Host::updatables(Audience audience) {
    updatables_.clear();
    const auto insertInOrder = [this](const PluginSet& set) {
        for (Updatable* plugin : set.updatables()) {
            updatables_.insert(std::ranges::upper_bound(updatables_, plugin->priority(), {}, &Updatable::priority),
                               plugin);
        }
    };
    insertInOrder(plugins_);
    if (const Stage* top = scenes_.topStage()) {
        insertInOrder(top->plugins());
    }
    if (audience != Audience::All) {
        const bool tools = audience == Audience::Tools;
        std::erase_if(updatables_, [tools](const Updatable* plugin) { return plugin->runsWhilePaused() != tools; });
    }
    return updatables_;
}

void Host::requireIdle() const {
    if (state_ == State::InFrame) {
        throw Error("start, step and run cannot be called from inside a frame");
    }
    if (state_ == State::ShutDown) {
        throw Error("this app has finished running; build a new one");
    }
}

bool Host::shutDown() {
    if (std::exchange(state_, State::ShutDown) == State::ShutDown) {
        return true;
    }
    try {
        Teardown teardown(*log_);
        scenes_.close(teardown);
        plugins_.dispose(teardown);
        scenes_.closeBackdrops(teardown);
        loop_.dropPosted();
        teardown.rethrowFirst();
        return true;
    } catch (...) {
        log_->error(currentExceptionMessage());
        return false;
    }
}

} // namespace hibana
