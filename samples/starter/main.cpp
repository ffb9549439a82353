#include <hibana/hibana.hpp>
using namespace hibana;

class Meadow : public Scene {
public:
    Meadow() {
        hero_->setLocation({100, 200});
        star_->setLocation({360, 200});
        score_->setLocation({16, 12});
    }

    void onUpdate() override {
        hero_->move((keyboard().arrows() + gamepads()[0].stick(GamepadStick::Left)) * 300.f * time().delta());
        if (overlaps(hero_->bounds(), star_->bounds())) {
            collect();
        }
    }

private:
    void collect() {
        const Vec2 room = window().canvas().size - star_->size();
        star_->setLocation(Vec2{random().unit(), random().unit()} * room);
        if (++stars_ > record_.get("best", 0)) {
            storage().save("record", record_.set("best", stars_));
        }
        score_->setText(concat("Stars: ", stars_, ", best: ", record_.get("best", 0)));
        log().info(score_->text());
    }

    NodeRef<Sprite> star_ = add<Sprite>(assets().texture("star.png"));
    NodeRef<Sprite> hero_ = add<Sprite>(assets().texture("hero.png"));
    NodeRef<Text> score_ = add<Text>("Arrows: catch the star", TextStyle{.size = 24});
    SavedValues record_ = storage().load("record");
    int stars_ = 0;
};

int main(int argc, char** argv) {
    return App::create(argc, argv)
        .window({.title = "Starter", .size = {800, 450}, .canvas = CanvasConfig{{800, 450}}})
        .background(Color::hex(0x151833))
        .storage("hibana-starter")
        .run<Meadow>();
}
