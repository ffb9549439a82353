#pragma once

#include <hibana/ecs_ui.hpp>
#include <hibana/hibana.hpp>
#include <hibana/ui.hpp>

#include <functional>

namespace bench::growing {

using namespace hibana;

inline constexpr Vec2 screenSize{1280, 720};

/// An app with an empty scene, which is to be filled with `count` nodes or entities.
struct Stage {
    Stage(int given, bool entities) : count(given), asEntities(entities) {
        app.start();
        texture = scene().assets().texture(Image({16, 16}, {}));
    }

    [[nodiscard]] Scene& scene() { return *app.get<Scenes>().top(); }
    [[nodiscard]] World& world() { return app.get<EcsPlugin>().world(); }
    [[nodiscard]] Vec2 anywhere() { return Vec2{random.unit(), random.unit()} * screenSize; }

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
    void destroyAll() {
        for (const NodeRef<Sprite>& node : std::exchange(nodes, {})) {
            node->destroy();
        }
        World& own = world();
        for (const Entity entity : std::exchange(entities, {})) {
            own.destroy(entity);
        }
    }
    void place(std::size_t index, Vec2 location) {
        if (asEntities) {
            world().get<Transform>(entities[index]).location = location;
        } else {
            nodes[index]->setLocation(location);
        }
    }

    App app = App::create().window({.size = screenSize}).headless().use<EcsUiPlugin>().use<UIManager>().build();
    int count;
    bool asEntities;
    Random random{1};
    Texture texture;
    std::vector<NodeRef<Sprite>> nodes;
    std::vector<Entity> entities;
};

/// What changes before each frame.
using Change = std::function<void()>;

struct Workload {
    const char* name;
    int usual;
    Change (*prepare)(Stage&);
};

[[nodiscard]] std::span<const Workload> workloads();

} // namespace bench::growing
