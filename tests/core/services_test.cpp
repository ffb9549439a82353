#include "support/support.hpp"

using namespace test;

namespace {

struct Engine {
    int power = 1;
};
struct Car {
    explicit Car(Engine& carEngine) : engine(carEngine) {}
    Engine& engine;
};
struct Garage {
    explicit Garage(const Car& /*car*/) {}
};

struct Audio {
    virtual ~Audio() = default;
    [[nodiscard]] virtual int volume() const = 0;
};
template <int Volume>
struct AudioAt : Engine, Audio {
    [[nodiscard]] int volume() const override { return Volume; }
};

struct Egg;
struct Hen {
    explicit Hen(Egg& /*egg*/) {}
};
struct Egg {
    explicit Egg(Hen& /*hen*/) {}
};

struct Jukebox {
    struct Config {
        std::string songs;
    };
    static void install(ServiceRegistry& registry) { registry.use<Audio, AudioAt<1>>(); }
    Jukebox(const Config& config, Audio& /*audio*/) : songs(config.songs) {}
    std::string songs;
};

} // namespace

TEST_CASE("services are injected whatever the order they were registered in") {
    App app = blindApp().use<Car>().use<Engine>().use<Car>().build();
    CHECK(&app.get<Car>().engine == &app.get<Engine>());
    CHECK(app.tryGet<Engine>() == &app.get<Engine>());
    CHECK(app.tryGet<Garage>() == nullptr);
}

TEST_CASE("an implementation is one object under its interface and its own name") {
    App app = blindApp().use<Audio, AudioAt<7>>().build();
    CHECK(app.get<Audio>().volume() == 7);
    CHECK(&app.get<Audio>() == &app.get<AudioAt<7>>());
}

TEST_CASE("the constructor with the fewest services wins, and arguments follow the services") {
    struct Choosy {
        Choosy(Engine& /*engine*/, Car& /*car*/, std::unique_ptr<int> /*number*/) {}
        Choosy(Engine& /*engine*/, std::unique_ptr<int> number) : value(*number) {}
        explicit Choosy(std::string_view /*byValue*/) {}
        Choosy(Engine& /*engine*/, Time& /*time*/, const Log& /*log*/, Window& /*window*/) : value(-1) {}
        int value = 0;
    };
    App app = blindApp().use<Engine>().build();
    CHECK(app.get<Services>().make<Choosy>(std::make_unique<int>(4))->value == 4);
    CHECK(app.get<Services>().make<Choosy>()->value == -1);
}

TEST_CASE("a missing service names the chain that needed it") {
    CHECK_THROWS_WITH(blindApp().use<Garage>().use<Car>().build(),
                      Contains("Garage -> Car -> Engine") && Contains("use<Engine>()"));
}

TEST_CASE("a dependency cycle names its members") {
    CHECK_THROWS_WITH(blindApp().use<Hen>().use<Egg>().build(), Contains("cycle (Hen -> Egg -> Hen)"));
}

TEST_CASE("an app-wide service cannot have a scoped one") {
    CHECK_THROWS_WITH(blindApp().useScoped<Engine>().use<Car>().build(),
                      Contains("Engine is scoped") && Contains("Car -> Engine"));
    CHECK_THROWS_WITH(blindApp().useScoped<Engine>().use<Engine>().build(), Contains("both app-wide and scoped"));
}

TEST_CASE("each scene has its own scoped services") {
    App app = blindApp().useScoped<Car>().useScoped<Engine>().build();
    Services& first = sceneOf(app).services();
    first.get<Engine>().power = 5;
    app.get<Scenes>().push<Scene>();
    app.step();
    CHECK(sceneOf(app).services().get<Car>().engine.power == 1);
    CHECK(first.get<Car>().engine.power == 5);
    CHECK(app.tryGet<Engine>() == nullptr);
}

TEST_CASE("a ready instance can be borrowed or shared") {
    Engine engine{9};
    const auto audio = std::make_shared<AudioAt<3>>();
    App app = blindApp().use<Engine>().useInstance(engine).useInstance<Audio>(audio).use<Car>().build();
    CHECK(&app.get<Car>().engine == &engine);
    CHECK(&app.get<Audio>() == audio.get());
    CHECK_THROWS_WITH(blindApp().useInstance(std::shared_ptr<Engine>()).build(), Contains("Engine is null"));
}

TEST_CASE("every configuration callback runs") {
    App app = blindApp()
                  .use<Jukebox>([](Jukebox::Config& config) { config.songs += "a"; })
                  .use<Jukebox>([](Jukebox::Config& config) { config.songs += "b"; })
                  .use<Engine>([](Engine& engine) { engine.power *= 2; })
                  .use<Engine>([](Engine& engine) { engine.power += 1; })
                  .build();
    CHECK(app.get<Jukebox>().songs == "ab");
    CHECK(app.get<Engine>().power == 3);
}

TEST_CASE("the game's choice of implementation beats a plugin's, in either order") {
    CHECK(blindApp().use<Jukebox>().build().get<Audio>().volume() == 1);
    CHECK(blindApp().use<Jukebox>().use<Audio, AudioAt<2>>().build().get<Audio>().volume() == 2);
    CHECK(blindApp().use<Audio, AudioAt<2>>().use<Jukebox>().build().get<Audio>().volume() == 2);
    CHECK_THROWS_WITH((blindApp().use<Audio, AudioAt<2>>().use<Audio, AudioAt<3>>().build()), Contains("keep one"));
}

TEST_CASE("the game's choice settles a dispute between two plugins") {
    struct Radio {
        static void install(ServiceRegistry& registry) { registry.use<Audio, AudioAt<4>>(); }
    };
    CHECK_THROWS_WITH(blindApp().use<Jukebox>().use<Radio>().build(), Contains("keep one"));
    CHECK(blindApp().use<Jukebox>().use<Radio>().use<Audio, AudioAt<2>>().build().get<Audio>().volume() == 2);
}

TEST_CASE("a built-in service can be configured, but not replaced") {
    CHECK(blindApp().use<Time>([](Time& time) { time.setTimeScale(3); }).build().get<Time>().timeScale() == 3);
    Time mine;
    CHECK_THROWS_WITH(blindApp().useInstance(mine).build(), Contains("hibana::Time is built in"));
}
