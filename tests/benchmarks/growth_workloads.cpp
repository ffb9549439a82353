#include "growth_workloads.hpp"

#include "harness.hpp"

#include <array>

namespace bench::growing {
namespace {

Change replaceAll(Stage& stage) {
    return [&stage] {
        stage.destroyAll();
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

Change manyClips(Stage& stage, const auto& component, const auto& addNode) {
    for (int i = 0; i < stage.count; ++i) {
        if (stage.asEntities) {
            const Entity clip = stage.world().create(Transform{stage.anywhere()}, component);
            stage.world().create(Transform{}, SpriteRenderer{stage.texture}, Parent{clip});
        } else {
            const NodeRef<Node> clip = addNode();
            clip->setLocation(stage.anywhere());
            clip->add<Sprite>(stage.texture);
        }
    }
    return [] {};
}

Change manyMasks(Stage& stage) {
    return manyClips(stage, Mask{stage.texture}, [&] { return stage.scene().add<MaskContainer>(stage.texture); });
}

Change manyTrims(Stage& stage) {
    return manyClips(stage, Trim{{{}, {8, 8}}}, [&] { return stage.scene().add<TrimContainer>(Vec2{8, 8}); });
}

Change longText(Stage& stage) {
    std::string words;
    while (std::cmp_less(words.size(), stage.count)) {
        words += concat("word", stage.random.whole(0, 999), " ");
    }
    const auto next = [&stage, words] { return concat(stage.random.next(), " ", words); };
    if (stage.asEntities) {
        const Entity text = stage.world().create(Transform{}, TextRenderer{.box = {600, 0}});
        return [&stage, next, text] { stage.world().get<TextRenderer>(text).text = next(); };
    }
    const auto text = stage.scene().add<Text>("");
    text->setSize({600, 0});
    return [next, text] { text->setText(next()); };
}

Change longList(Stage& stage) {
    if (stage.asEntities) {
        constexpr float rowHeight = 40;
        World& world = stage.world();
        auto& ui = world.services().get<UISystem>();
        const Entity view = ui.createPanel(ui.createCanvas(), widgets::RectTransform::at({}, {}, {240, 200}));
        world.add(view, Trim{{{}, {240, 200}}});
        const Entity rows = ui.createPanel(view);
        for (int i = 0; i < stage.count; ++i) {
            ui.createButton(rows, concat("Row ", i), {0, rowHeight * static_cast<float>(i)});
        }
        return [&stage, &world, rows] {
            world.get<widgets::RectTransform>(rows).offset.y =
                -rowHeight * static_cast<float>(stage.count) * stage.random.unit();
        };
    }
    const auto list = stage.scene().add<ScrollView>(Layout{});
    for (int i = 0; i < stage.count; ++i) {
        list->add<Button>(concat("Row ", i));
    }
    return [&stage, list] { list->setOffset(list->range() * stage.random.unit()); };
}

Change rebuildList(Stage& stage) {
    return [&stage] {
        stage.scene().root().destroyChildren();
        stage.world().query<With<widgets::Canvas>>().each([&](Entity canvas) { stage.world().destroy(canvas); });
        longList(stage);
    };
}

/// Wrapping labels in a column, of which the oldest gives way to a new one.
Change chatLog(Stage& stage) {
    const auto line = [&stage] {
        return concat("Player ", stage.random.next(), " says enough to fill two lines here");
    };
    const auto column = stage.scene().add<Column>();
    column->setSize({400, 0});
    World& world = stage.world();
    auto& ui = world.services().get<UISystem>();
    const Entity canvas = ui.createCanvas();
    const auto append = [&, line, column, canvas] {
        if (stage.asEntities) {
            const Entity label = stage.entities.emplace_back(ui.createLabel(canvas, line(), {}));
            world.get<widgets::Label>(label).wordWrap = true;
            world.get<widgets::RectTransform>(label).size.x = 400;
        } else {
            column->add<Label>(line())->setWrapping(true);
        }
    };
    for (int i = 0; i < stage.count; ++i) {
        append();
    }
    return [&stage, &world, column, append] {
        if (stage.asEntities) {
            world.destroy(stage.entities.front());
            stage.entities.erase(stage.entities.begin());
        } else {
            column->children().front()->destroy();
        }
        append();
        for (float top = 0; const Entity label : stage.entities) {
            world.get<widgets::RectTransform>(label).offset.y = std::exchange(top, top + 40);
        }
    };
}

struct Drifter : Sprite {
    using Sprite::Sprite;
    void onUpdate() override { move({0.01f, 0}); }
};

/// Each moves itself, and one in a hundred is replaced.
Change turnover(Stage& stage) {
    const auto renew = [&stage](std::size_t i) {
        if (stage.asEntities) {
            stage.entities[i] = stage.world().create(Transform{stage.anywhere()}, SpriteRenderer{stage.texture});
        } else {
            stage.nodes[i] = stage.scene().add<Drifter>(stage.texture);
            stage.nodes[i]->setLocation(stage.anywhere());
        }
    };
    const auto count = static_cast<std::size_t>(stage.count);
    stage.nodes.resize(count);
    stage.entities.resize(count);
    for (std::size_t i = 0; i < count; ++i) {
        renew(i);
    }
    stage.world().addSystem(Schedule::Update, [](Query<Transform> places) {
        places.each([](Transform& place) { place.location.x += 0.01f; });
    });
    return [&stage, renew, count] {
        for (std::size_t replaced = 0; replaced < count / 100; ++replaced) {
            const std::size_t i = stage.random.index(count);
            stage.asEntities ? stage.world().destroy(stage.entities[i]) : stage.nodes[i]->destroy();
            renew(i);
        }
    };
}

/// `listeners` hear each of `events`: systems read the world's, and nodes a signal's.
Change broadcast(Stage& stage, int listeners, int events) {
    const auto signal = std::make_shared<Signal<int>>();
    stage.addSprite(stage.texture);
    for (int i = 0; i < listeners; ++i) {
        if (stage.asEntities) {
            stage.world().addSystem(Schedule::Update, [](EventReader<int> steps, Query<Transform> places) {
                Transform& place = places.single();
                for (const int step : steps) {
                    place.location.x += static_cast<float>(step);
                }
            });
        } else {
            const NodeRef<Sprite> node = stage.nodes[0];
            signal->connect(*node, [node](int step) { node->move({step, 0}); });
        }
    }
    return [&stage, signal, events] {
        World& world = stage.world();
        for (int i = 0; i < events; ++i) {
            stage.asEntities ? world.emit(1) : signal->emit(1);
        }
    };
}

/// As a game does that names the file wherever it makes a sprite.
Change spawnByName(Stage& stage) {
    const auto folder = std::make_shared<ScratchFolder>(concat("by-name-", stage.count));
    Image({16, 16}, {}).save(folder->path / "shot.png");
    stage.scene().assets().addFolder(folder->path);
    return [&stage, folder] {
        stage.destroyAll();
        for (int i = 0; i < stage.count; ++i) {
            stage.addSprite(stage.scene().assets().texture("shot.png"));
        }
    };
}

Change loadImages(Stage& stage) {
    const auto folder = std::make_shared<ScratchFolder>(concat("images-", stage.count));
    Image image({64, 64});
    for (int i = 0; i < stage.count; ++i) {
        image.pixels()[stage.random.index(image.pixels().size())] = {255, 128, 0, 255};
        image.save(folder->path / concat(i, ".png"));
    }
    stage.scene().assets().addFolder(folder->path);
    return [&stage, folder] {
        stage.destroyAll();
        stage.app.step();
        stage.scene().assets().releaseUnused();
        for (int i = 0; i < stage.count; ++i) {
            stage.addSprite(stage.scene().assets().texture(concat(i, ".png")));
        }
    };
}

} // namespace

std::span<const Workload> workloads() {
    static constexpr auto all = std::to_array<Workload>({
        {"replace-all", 10'000, replaceAll},
        {"turnover", 10'000, turnover},
        {"scene-change", 10'000, changeScene},
        {"wide-tree", 10'000, [](Stage& stage) { return stage.addTree(1); }},
        {"deep-tree", 500, [](Stage& stage) { return stage.addTree(stage.count); }},
        {"y-sort", 10'000, sortByY},
        {"z-index", 10'000, shuffleDepths},
        {"textures", 1000, manyTextures},
        {"trims", 1000, manyTrims},
        {"masks", 1000, manyMasks},
        {"long-text", 10'000, longText},
        {"long-list", 1000, longList},
        {"new-list", 1000, rebuildList},
        {"chat-log", 200, chatLog},
        {"listeners", 1000, [](Stage& stage) { return broadcast(stage, stage.count, 1); }},
        {"events", 10'000, [](Stage& stage) { return broadcast(stage, 1, stage.count); }},
        {"spawn-by-name", 1000, spawnByName},
        {"load-images", 100, loadImages},
    });
    return all;
}

} // namespace bench::growing
