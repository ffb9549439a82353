#include <hibana/motion/coroutines.hpp>
#include <hibana/motion/tweens.hpp>
#include <hibana/render/render_queue.hpp>
#include <hibana/scene/fade.hpp>
#include <hibana/scene/node_tweens.hpp>
#include <hibana/scene/scenes.hpp>

#include <climits>

namespace hibana {
namespace {

constexpr std::string_view coveringName = "hibana.fade";

class Curtain : public Node {
public:
    explicit Curtain(Color color) : color_(color) {
        setName(coveringName);
        setLayer(Layer::screen(SHRT_MAX));
        setOpacity(0);
    }

    void onDraw(RenderQueue& queue, const RenderState& state) override {
        // A pixel larger, so that its soft edge is off the screen.
        queue.drawBox({.fill = color_}, Affine{.origin = {-1, -1}}, queue.screenSize() + 2.f, state.opacity);
    }

private:
    Color color_;
};

Task<> runFade(NodeRef<Node> curtain, Tether scene, Callback<void()> change, double seconds) {
    struct Removal {
        const NodeRef<Node>& node;
        ~Removal() { // NOLINT(bugprone-exception-escape): a curtain has no `onDestroy`
            if (node) {
                node->destroy();
            }
        }
    } const removal{curtain};
    Tweens& tweens = curtain->scene().tweens();
    co_await tweens.play(fadeTo(curtain, 1, seconds), Clock::Unscaled);
    if (scene.holds()) {
        change();
    }
    curtain->setName("");
    co_await waitFrames(1); // Its length is that of building the new scene.
    co_await tweens.play(fadeTo(curtain, 0, seconds), Clock::Unscaled);
}

} // namespace

void fadeThrough(Scene& scene, Callback<void()> change, const Fade& fade) {
    Scene& foreground = scene.scenes().foreground();
    if (!foreground.root().find<Curtain>(coveringName)) {
        const NodeRef<Node> curtain = foreground.add<Curtain>(fade.color);
        foreground.coroutines().start(curtain, runFade(curtain, scene, std::move(change), fade.seconds));
    }
}

} // namespace hibana
