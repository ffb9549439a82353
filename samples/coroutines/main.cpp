// A cut scene as straight-line code, after a loading screen.

#include <hibana/hibana.hpp>

using namespace hibana;

namespace {

class CutScene : public Scene {
public:
    CutScene() {
        hero_->setLocation({-40, 220});
        hero_->setScale(4);
        line_->setLocation({40, 60});
        coroutines().start(script());
    }

private:
    Task<> say(std::string words) {
        line_->setText(words + "  [Space]");
        for (std::size_t shown = 0; shown <= words.size() + 9; ++shown) {
            line_->setRevealed(shown);
            co_await waitSeconds(0.03);
        }
        co_await waitUntil([this] { return keyboard()[Key::Space].pressed(); });
    }

    Task<> script() {
        co_await tweens().play(moveTo(hero_, {280, 220}, 1.5).ease(easing::out<easing::quad>));
        co_await say("I shall count the primes below ten million.");
        const TweenHandle thinking = tweens().play(moveTo(hero_, {280, 190}, 0.2).yoyo().repeat());
        const int count = co_await inBackground(countPrimes);
        thinking.stop();
        co_await say(concat("There are ", count, ". I counted on another thread."));
        fadeThrough(*this, [this] { scenes().load<CutScene>(); });
    }

    static int countPrimes(const std::stop_token& stop) {
        int count = 0;
        for (int number = 2; number < 10'000'000 && !stop.stop_requested(); ++number) {
            int divisor = 2;
            while (divisor * divisor <= number && number % divisor != 0) {
                ++divisor;
            }
            count += divisor * divisor > number ? 1 : 0;
        }
        return count;
    }

    NodeRef<Sprite> hero_ = add<Sprite>(assets().texture("sprout.png"));
    NodeRef<Text> line_ = add<Text>("", TextStyle{.size = 22});
};

class Loading : public Scene {
public:
    Loading() {
        add<Text>("Loading")->setLocation({120, 150});
        loader_.addTexture("sprout.png");
    }

    void onUpdate() override {
        if (loader_.update()) {
            fadeThrough(*this, [this] { scenes().load<CutScene>(); });
        }
        draw().rectangle({{120, 180}, {400 * loader_.progress(), 12}}, {.cornerRadius = 6});
    }

private:
    AssetLoader loader_{assets()};
};

} // namespace

int main(int argc, char** argv) {
    return App::create(argc, argv)
        .window({.title = "Hibana coroutines", .size = {640, 360}})
        .background(Color::hex(0x1B202E))
        .pixelArt()
        .run<Loading>();
}
