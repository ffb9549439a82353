#include "harness.hpp"

#include <hibana/ecs.hpp>
#include <hibana/hibana.hpp>
#include <hibana/ui.hpp>

#include <array>

// Rows with no peer, each at a tenth of its usual size, at that size and at ten times it.

namespace bench {
namespace {

using namespace hibana;

constexpr Vec2 screen{1280, 720};

struct Stage {
    Stage(int given, bool entities) : count(given), asEntities(entities) {
        app.start();
        texture = scene().assets().texture(Image({16, 16}, {}));
    }

    [[nodiscard]] Scene& scene() { return *app.get<Scenes>().top(); }
    [[nodiscard]] World& world() { return app.get<EcsPlugin>().world(); }
    [[nodiscard]] Vec2 anywhere() { return Vec2{random.unit(), random.unit()} * screen; }

    void addSprite(const Texture& picture, Layer layer = {}) {
        if (asEntities) {
            entities.push_back(world().create(Transform{anywhere()}, SpriteRenderer{picture}, ZIndex{}, layer));
        } else {
            nodes.push_back(scene().add<Sprite>(picture));
            nodes.back()->setLocation(anywhere());
            nodes.back()->setLayer(layer);
        }
    }
    void addSprites(Layer layer = {}) {
        for (int i = 0; i < count; ++i) {
            addSprite(texture, layer);
        }
    }
    /// Sprites in chains of `depth`, under one parent that moves in each frame.
    [[nodiscard]] std::function<void()> addTree(int depth) {
        addSprite(texture);
        for (int i = 0; i < count; ++i) {
            const bool startsChain = i % depth == 0;
            if (asEntities) {
                const Entity parent = startsChain ? entities.front() : entities.back();
                entities.push_back(world().create(Transform{}, SpriteRenderer{texture}, Parent{parent}));
            } else {
                nodes.push_back((startsChain ? nodes.front() : nodes.back())->add<Sprite>(texture));
            }
        }
        return [this] { place(0, anywhere()); };
    }
    void place(std::size_t index, Vec2 location) {
        if (asEntities) {
            world().get<Transform>(entities[index]).location = location;
        } else {
            nodes[index]->setLocation(location);
        }
    }

    App app = App::create().window({.size = screen}).headless().use<EcsPlugin>().use<UIManager>().build();
    int count;
    bool asEntities;
    Random random{1};
    Texture texture;
    std::vector<NodeRef<Sprite>> nodes;
    std::vector<Entity> entities;
};

/// What changes before each frame.
using Change = std::function<void()>;

Change replaceAll(Stage& stage) {
    return [&stage] {
        for (const NodeRef<Sprite>& node : std::exchange(stage.nodes, {})) {
            node->destroy();
        }
        World& world = stage.world();
        for (const Entity entity : std::exchange(stage.entities, {})) {
            world.destroy(entity);
        }
        stage.addSprites();
    };
}

Change changeScene(Stage& stage) {
    return [&stage] {
        stage.nodes.clear();
        stage.entities.clear();
        stage.addSprites();
        stage.app.get<Scenes>().load<Scene>();
    };
}

Change sortByY(Stage& stage) {
    stage.addSprites({.ySorted = true});
    return [&stage] {
        for (std::size_t i = 0; std::cmp_less(i, stage.count); ++i) {
            stage.place(i, stage.anywhere());
        }
    };
}

Change shuffleDepths(Stage& stage) {
    stage.addSprites();
    return [&stage] {
        for (const NodeRef<Sprite>& node : stage.nodes) {
            node->setZIndex(stage.random.whole(0, 1000));
        }
        stage.world().query<ZIndex>().each([&](ZIndex& depth) { depth = {stage.random.whole(0, 1000)}; });
    };
}

Change manyTextures(Stage& stage) {
    for (int i = 0; i < stage.count; ++i) {
        stage.addSprite(stage.scene().assets().texture(Image({32, 32}, {})));
    }
    return [] {};
}

Change manyMasks(Stage& stage) {
    for (int i = 0; i < stage.count; ++i) {
        if (stage.asEntities) {
            const Entity mask = stage.world().create(Transform{stage.anywhere()}, Mask{stage.texture});
            stage.world().create(Transform{}, SpriteRenderer{stage.texture}, Parent{mask});
        } else {
            const auto mask = stage.scene().add<MaskContainer>(stage.texture);
            mask->setLocation(stage.anywhere());
            mask->add<Sprite>(stage.texture);
        }
    }
    return [] {};
}

Change longText(Stage& stage) {
    std::string words;
    while (std::cmp_less(words.size(), stage.count)) {
        words += concat("word", stage.random.whole(0, 999), " ");
    }
    const auto text = stage.scene().add<Text>("");
    text->setSize({600, 0});
    return [&stage, words, text] { text->setText(concat(stage.random.next(), " ", words)); };
}

Change longList(Stage& stage) {
    const auto list = stage.scene().add<ScrollView>();
    for (int i = 0; i < stage.count; ++i) {
        list->add<Button>(concat("Row ", i));
    }
    return [&stage, list] { list->setOffset(list->range() * stage.random.unit()); };
}

Change manySystems(Stage& stage) {
    stage.world().create(Transform{});
    for (int i = 0; i < stage.count; ++i) {
        stage.world().addSystem(Schedule::Update, [](EventReader<int> steps, Query<Transform> places) {
            for (const int step : steps) {
                places.single().location.x += static_cast<float>(step);
            }
        });
    }
    return [&stage] { stage.world().emit(1); };
}

struct Workload {
    const char* name;
    int usual;
    Change (*prepare)(Stage&);
    bool hasNodes = true;
    bool hasEntities = true;
};

Row measure(const Workload& workload, bool asEntities) {
    std::array<Stage, 3> stages{
        {{workload.usual / 10, asEntities}, {workload.usual, asEntities}, {workload.usual * 10, asEntities}}};
    std::vector<Trial> trials;
    trials.reserve(stages.size());
    for (Stage& stage : stages) {
        trials.emplace_back([&stage, change = workload.prepare(stage)] {
            return seconds([&] {
                change();
                stage.app.step();
            });
        });
    }
    const std::vector<Times> times = race(trials, 3, 5);
    Row row = growth(asEntities ? "entities" : "nodes", times[1], times[2]);
    row.detail += concat(", worst ", figure(times[2].percentile(1) * 1e3), " ms; a tenth ",
                         figure(times[0].median() * 1e3), " ms");
    return row;
}

} // namespace

std::vector<Benchmark> growthBenchmarks() {
    static constexpr std::array<Workload, 11> workloads{{
        {"replace-all", 10'000, replaceAll},
        {"scene-change", 10'000, changeScene},
        {"wide-tree", 10'000, [](Stage& stage) { return stage.addTree(1); }},
        {"deep-tree", 500, [](Stage& stage) { return stage.addTree(stage.count); }},
        {"y-sort", 10'000, sortByY},
        {"z-index", 10'000, shuffleDepths},
        {"textures", 1000, manyTextures},
        {"masks", 1000, manyMasks},
        {.name = "long-text", .usual = 10'000, .prepare = longText, .hasEntities = false},
        {.name = "long-list", .usual = 1000, .prepare = longList, .hasEntities = false},
        {.name = "systems", .usual = 1000, .prepare = manySystems, .hasNodes = false},
    }};
    std::vector<Benchmark> all;
    all.reserve(workloads.size());
    for (const Workload& workload : workloads) {
        all.push_back({concat("growth/", workload.name, "/", workload.usual), true, [&workload] {
                           std::vector<Row> rows;
                           if (workload.hasEntities) {
                               rows.push_back(measure(workload, true));
                           }
                           if (workload.hasNodes) {
                               rows.push_back(measure(workload, false));
                           }
                           return rows;
                       }});
    }
    return all;
}

} // namespace bench
