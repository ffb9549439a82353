#include <hibana/ecs.hpp>
#include <hibana/hibana.hpp>
#include <hibana/ui.hpp>

#ifdef _WIN32
#include <windows.h>
#endif

// A game may have its own stb.
#define STB_IMAGE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_truetype.h>

using namespace hibana;

namespace {

struct Game : Scene {
    explicit Game(World& world) {
        world.create(Transform{}, SpriteRenderer{assets().texture(Image({4, 4}, {255, 0, 0, 255}))});
        add<Button>("Play")->setLocation({10, 10});
    }

    void onUpdate() override { exit(services().get<Renderer>().screenshot().at(1, 1) == Rgba{255, 0, 0, 255} ? 0 : 2); }
};

} // namespace

int main() { return App::create().headless().use<EcsPlugin>().use<UIManager>().run<Game>(); }
