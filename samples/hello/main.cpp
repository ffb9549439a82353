#include <hibana/hibana.hpp>
using namespace hibana;

struct Hello : Scene {
    NodeRef<Sprite> hero = root().add<Sprite>(assets().texture("hero.png"));

    void onUpdate() override { hero->move(keyboard().arrows() * 300.f * time().delta()); }
};

int main(int argc, char** argv) {
    return App::create(argc, argv).window({.title = "Hello", .size = {800, 450}}).run<Hello>();
}
