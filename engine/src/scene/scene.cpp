#include "scene/stage.hpp"

#include <hibana/assets/assets.hpp>
#include <hibana/core/random.hpp>
#include <hibana/core/run_loop.hpp>
#include <hibana/input/input.hpp>
#include <hibana/platform/window.hpp>
#include <hibana/storage/storage.hpp>
#include <hibana/text/console.hpp>

namespace hibana {

Scene::Scene() : stage_(Stage::takeUnderConstruction()) { stage_.nodes().setScene(this); }

Scene::~Scene() { stage_.nodes().setScene(nullptr); }

Node& Scene::root() const { return stage_.nodes().root(); }

Services& Scene::services() const { return stage_.nodes().services(); }

Camera& Scene::camera() const { return services().get<Camera>(); }

Painter& Scene::draw() const { return services().get<Painter>(); }

Coroutines& Scene::coroutines() const { return services().get<Coroutines>(); }

Tweens& Scene::tweens() const { return services().get<Tweens>(); }

Assets& Scene::assets() const { return services().get<Assets>(); }

Time& Scene::time() const { return services().get<Time>(); }

Scenes& Scene::scenes() const { return services().get<Scenes>(); }

Window& Scene::window() const { return services().get<Window>(); }

Keyboard& Scene::keyboard() const { return services().get<Keyboard>(); }

Mouse& Scene::mouse() const { return services().get<Mouse>(); }

Gamepads& Scene::gamepads() const { return services().get<Gamepads>(); }

Random& Scene::random() const { return services().get<Random>(); }

Storage& Scene::storage() const {
    auto* storage = services().tryGet<Storage>();
    if (storage == nullptr) {
        throw Error("this game has no storage; name its folder on the builder, with storage(\"my-game\")");
    }
    return *storage;
}

Log& Scene::log() const { return services().get<Log>(); }

Console& Scene::console() const { return services().get<Console>(); }

void Scene::exit(int code) const { services().get<RunLoop>().exit(code); }

const LifetimeWatch& Scene::lifetime() const { return stage_.lifetime(); }

} // namespace hibana
