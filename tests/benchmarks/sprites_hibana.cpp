#include "sprite_workload.hpp"

#include <hibana/ecs.hpp>
#include <hibana/hibana.hpp>

namespace bench {
namespace {

using namespace hibana;

constexpr Vec2 middle{0.5f, 0.5f};

struct Motion {
    Vec2 velocity{};
    Angle spin{};
};

class SpriteScene : public Scene {
public:
    explicit SpriteScene(const SpriteWorkload& workload) {
        for (const Image& image : workload.images) {
            textures_.push_back(assets().texture(image));
        }
    }

    [[nodiscard]] const Texture& texture(std::size_t index) const { return textures_[index]; }
    [[nodiscard]] virtual double checksum() const = 0;

private:
    std::vector<Texture> textures_;
};

class EntityScene : public SpriteScene {
public:
    EntityScene(World& world, const SpriteWorkload& workload) : SpriteScene(workload), world_(world) {
        for (const SpriteStart& start : workload.sprites) {
            world.create(Transform{start.location}, Motion{start.velocity, start.spin},
                         SpriteRenderer{texture(start.image), start.tint, middle});
        }
        world.addSystem(Schedule::Update, [](Query<Transform, Motion> sprites) {
            sprites.each([](Transform& transform, Motion& motion) {
                bounce(transform.location, motion.velocity);
                transform.angle += motion.spin;
            });
        });
    }

    [[nodiscard]] double checksum() const override {
        double sum = 0;
        for (const Transform& transform : world_.query<const Transform>()) {
            sum += static_cast<double>(transform.location.x + transform.location.y);
        }
        return sum;
    }

private:
    World& world_;
};

class NodeScene : public SpriteScene {
public:
    explicit NodeScene(const SpriteWorkload& workload) : SpriteScene(workload) {
        for (const SpriteStart& start : workload.sprites) {
            const NodeRef<Sprite> sprite = add<Sprite>(texture(start.image));
            sprite->setLocation(start.location);
            sprite->setPivot(middle);
            sprite->setTint(start.tint);
            sprites_.emplace_back(sprite, Motion{start.velocity, start.spin});
        }
    }

    void onUpdate() override {
        for (auto& [sprite, motion] : sprites_) {
            Vec2 location = sprite->location();
            bounce(location, motion.velocity);
            sprite->setLocation(location);
            sprite->setAngle(sprite->angle() + motion.spin);
        }
    }

    [[nodiscard]] double checksum() const override {
        double sum = 0;
        for (const auto& [sprite, motion] : sprites_) {
            sum += static_cast<double>(sprite->location().x + sprite->location().y);
        }
        return sum;
    }

private:
    std::vector<std::pair<NodeRef<Sprite>, Motion>> sprites_;
};

template <class S>
class HibanaSprites final : public SpriteContender {
public:
    explicit HibanaSprites(const SpriteWorkload& workload) { app_.start<S>(std::cref(workload)); }

    void frame() override {
        app_.step();
        app_.get<Renderer>().finish();
    }
    double checksum() override { return static_cast<SpriteScene*>(app_.get<Scenes>().top())->checksum(); }
    Image picture() override { return app_.screenshot(); }

private:
    App app_ = App::create().window({.size = screen}).headless().use<EcsPlugin>().build();
};

} // namespace

std::unique_ptr<SpriteContender> entitySprites(const SpriteWorkload& workload) {
    return std::make_unique<HibanaSprites<EntityScene>>(workload);
}

std::unique_ptr<SpriteContender> nodeSprites(const SpriteWorkload& workload) {
    return std::make_unique<HibanaSprites<NodeScene>>(workload);
}

} // namespace bench
