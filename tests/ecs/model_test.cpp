// Random operations, inside queries too, checked against a map.

#include "ecs/ecs_support.hpp"

#include <map>
#include <random>
#include <set>

using namespace test;

namespace {

/// The values of the components that have been made and not yet destroyed.
struct Ledger {
    std::set<int> living;
    int destroyedTwice = 0;
    bool destructorsAllowed = false;
    int destroyedEarly = 0;
};

template <std::size_t Kind>
class Tracked {
public:
    Tracked(Ledger& ledger, int value) : ledger_(&ledger), value_(std::make_unique<int>(value)) {
        ledger.living.insert(value);
    }
    Tracked(Tracked&&) noexcept = default;
    Tracked& operator=(Tracked&&) noexcept = default;
    ~Tracked() {
        if (value_) {
            ledger_->destroyedTwice += ledger_->living.erase(*value_) == 0 ? 1 : 0;
            ledger_->destroyedEarly += ledger_->destructorsAllowed ? 0 : 1;
        }
    }

    [[nodiscard]] int value() const { return *value_; }

private:
    Ledger* ledger_;
    std::unique_ptr<int> value_;
};

using A = Tracked<0>;
using B = Tracked<1>;
using C = Tracked<2>;
using D = Tracked<3>;

/// The value of each kind of component; 0 for none.
using Values = std::array<int, 4>;

class Game {
public:
    explicit Game(unsigned seed) : random_(seed) {}
    Game(const Game&) = delete;
    ~Game() { ledger_.destructorsAllowed = true; }

    void playFrame(std::size_t population) {
        population_ = population;
        for (auto turns = random_() % 30; turns > 0; --turns) {
            act(0);
        }
        ledger_.destructorsAllowed = true;
        world_.endFrame();
        ledger_.destructorsAllowed = false;
        compare();
    }

private:
    void withKind(const auto& use) {
        const auto kind = random_() % 4;
        [&]<std::size_t... K>(std::index_sequence<K...>) {
            ((kind == K ? use(std::integral_constant<std::size_t, K>()) : void()), ...);
        }(std::make_index_sequence<4>());
    }

    Entity anyHandle() {
        const std::size_t recent = std::min(handles_.size(), 2 * population_ + 1);
        return handles_[handles_.size() - 1 - random_() % recent];
    }

    template <std::size_t... Kind>
    void create() {
        Values values{};
        ((values[Kind] = ++lastValue_), ...);
        handles_.push_back(world_.create(Tracked<Kind>(ledger_, values[Kind])...));
        REQUIRE(model_.emplace(handles_.back(), values).second);
    }

    void act(int depth) {
        const Entity entity = anyHandle();
        const auto known = model_.find(entity);
        const auto roll = random_() % 20;
        if (roll < 6 && model_.size() < population_) {
            (this->*std::array{&Game::create<>, &Game::create<0>, &Game::create<0, 1>, &Game::create<1, 0>,
                               &Game::create<0, 1, 2>, &Game::create<3, 2>}[roll])();
        } else if (roll < 9) {
            const Entity victim = model_.size() > population_ ? model_.begin()->first : entity;
            world_.destroy(victim);
            model_.erase(victim);
            touch(victim);
        } else if (roll < 14 && known != model_.end()) {
            withKind(
                [&](auto kind) { world_.add(entity, Tracked<kind>(ledger_, known->second[kind] = ++lastValue_)); });
            touch(entity);
        } else if (roll < 19) {
            withKind([&](auto kind) {
                REQUIRE(world_.remove<Tracked<kind>>(entity) ==
                        (known != model_.end() && std::exchange(known->second[kind], 0) != 0));
            });
            touch(entity);
        } else if (depth < 2) {
            anyLoop(depth + 1);
        }
    }

    void anyLoop(int depth) {
        switch (random_() % 5) {
        case 0:
            return loop<A>(depth, [](const Values& v) { return v[0] != 0; });
        case 1:
            return loop<A, const B, C>(depth, [](const Values& v) { return v[0] != 0 && v[1] != 0 && v[2] != 0; });
        case 2:
            return loop<B, Without<C>, Optional<D>>(depth, [](const Values& v) { return v[1] != 0 && v[2] == 0; });
        case 3:
            return loop<Optional<A>, Or<C, Without<B>>>(depth, [](const Values& v) { return v[2] != 0 || v[1] == 0; });
        default:
            return loop<With<D>, C, Optional<const B>>(depth, [](const Values& v) { return v[3] != 0 && v[2] != 0; });
        }
    }

    template <std::size_t Kind>
    static bool agrees(const Values& values, const Tracked<Kind>& item) {
        return item.value() == values[Kind];
    }
    template <std::size_t Kind>
    static bool agrees(const Values& values, const Tracked<Kind>* item) {
        return (item != nullptr ? item->value() : 0) == values[Kind];
    }

    /// Every visit is to a match, once, and not to a new entity; and every match left alone is visited.
    template <class... Parts>
    void loop(int depth, bool (*matches)(const Values&)) {
        std::set<Entity> unvisited;
        std::set<Entity> due;
        for (const auto& [entity, values] : model_) {
            unvisited.insert(entity);
            if (matches(values)) {
                due.insert(entity);
            }
        }
        REQUIRE(world_.query<Parts...>().count() == due.size());
        dueInLoops_.push_back(&due);
        const auto restlessness = depth == 1 ? 1 + random_() % 30 : 100;
        const auto visit = [&](Entity entity, const auto&... items) {
            const Values& values = model_.at(entity);
            if (unvisited.erase(entity) != 1 || !matches(values) || !(agrees(values, items) && ...)) {
                FAIL("a wrong visit to " << toString(entity));
            }
            due.erase(entity);
            if (random_() % restlessness == 0) {
                handles_.push_back(entity);
                act(depth);
            }
        };
        if (random_() % 2 == 0) {
            world_.query<Parts...>().each(visit);
        } else {
            for (const auto row : world_.query<Entity, Parts...>()) {
                std::apply(visit, row);
            }
        }
        dueInLoops_.pop_back();
        REQUIRE(due.empty());
    }

    void touch(Entity entity) {
        for (std::set<Entity>* due : dueInLoops_) {
            due->erase(entity);
        }
    }

    void compare() {
        std::set<int> expected;
        int wrong = 0;
        for (const auto& [entity, values] : model_) {
            expected.insert(values.begin(), values.end());
            const bool right = agrees(values, world_.tryGet<A>(entity)) && agrees(values, world_.tryGet<B>(entity)) &&
                               agrees(values, world_.tryGet<C>(entity)) && agrees(values, world_.tryGet<D>(entity));
            wrong += right && world_.alive(entity) ? 0 : 1;
        }
        expected.erase(0);
        REQUIRE(wrong == 0);
        REQUIRE(world_.size() == model_.size());
        REQUIRE(ledger_.living == expected);
        REQUIRE(ledger_.destroyedTwice + ledger_.destroyedEarly == 0);
    }

    std::mt19937 random_;
    Ledger ledger_;
    World world_;
    std::map<Entity, Values> model_;
    List handles_{Entity{}};
    std::vector<std::set<Entity>*> dueInLoops_;
    std::size_t population_ = 0;
    int lastValue_ = 0;
};

} // namespace

TEST_CASE("a world agrees with a simple model, and destroys each component exactly once") {
    const unsigned seed = GENERATE(1U, 2U, 3U);
    CAPTURE(seed);
    Game game(seed);
    // The long quiet stretch lets storage give memory back.
    for (const auto& [frames, population] : {std::pair{100, 20U}, {150, 400U}, {600, 2U}, {100, 150U}}) {
        for (int i = 0; i < frames; ++i) {
            game.playFrame(population);
        }
    }
}

TEST_CASE("a large world stays right while its entities change tables") {
    World world;
    List entities;
    for (int i = 0; i < 30'000; ++i) {
        entities.push_back(world.create(Health{i}));
    }
    world.endFrame();
    std::mt19937 random(4);
    std::vector<int> speeds(entities.size());
    for (int turn = 0; turn < 40; ++turn) {
        for (int change = 0; change < (turn == 0 ? 20'000 : 300); ++change) {
            const std::size_t i = random() % entities.size();
            speeds[i] = speeds[i] == 0 ? static_cast<int>(i) + 1 : 0;
            if (speeds[i] != 0) {
                world.add(entities[i], Speed{speeds[i]});
            } else if (change % 2 == 0) {
                world.remove<Speed>(entities[i]);
            } else {
                world.destroy(std::exchange(entities[i], world.create(Health{static_cast<int>(i)})));
            }
        }
        world.endFrame();
        std::vector<int> seen(entities.size());
        world.query<const Health, const Speed>().each(
            [&seen](Health health, Speed speed) { seen[static_cast<std::size_t>(health.value)] += speed.value; });
        REQUIRE((seen == speeds));
    }
}
