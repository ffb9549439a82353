#include "harness.hpp"

#include <hibana/ecs.hpp>
#include <hibana/hibana.hpp>

namespace bench {
namespace {

using namespace hibana;

/// All that the heap grows by for 100,000 sprites that are on screen, with the queue's share and malloc's own.
Row measure(bool asEntities) {
    constexpr int count = 100'000;
    App app = App::create().headless(Graphics::Off).use<EcsPlugin>().build();
    app.start();
    Scene& scene = *app.get<Scenes>().top();
    const Texture texture = scene.assets().texture(Image({16, 16}, {}));
    const double before = bytesInUse();
    for (int i = 0; i < count; ++i) {
        if (asEntities) {
            app.get<EcsPlugin>().world().create(Transform{}, SpriteRenderer{texture});
        } else {
            scene.add<Sprite>(texture);
        }
    }
    const double atRest = (bytesInUse() - before) / count;
    app.step(2);
    const double drawn = (bytesInUse() - before) / count;
    return {asEntities ? "entity" : "node", (asEntities ? 160 : 320) / drawn, 1,
            concat(figure(drawn), " bytes; ", figure(atRest), " before it is drawn")};
}

} // namespace

std::vector<Benchmark> memoryBenchmarks() {
    return {{"memory", false, [] { return std::vector{measure(true), measure(false)}; }}};
}

} // namespace bench
