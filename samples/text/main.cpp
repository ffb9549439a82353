// All that text can do. The caret follows the pointer, and Space prints to the console.

#include <hibana/ecs.hpp>
#include <hibana/hibana.hpp>

using namespace hibana;

namespace {

constexpr Color amber = Color::hex(0xFFB547);
constexpr Color panelColor = Color::hex(0x232A3D);
constexpr Vec2 panelSize{280, 120};
constexpr float padding = 12;

class Texts : public Scene {
public:
    explicit Texts(World& world) : world_(world) {
        const Font inter = assets().font("Inter.var.ttf");
        const Font font = inter.withFallback(assets().font("NotoSansCJK-Regular.ttc"));

        show("Three scripts, one fallback", {.font = font})
            ->setText("AVATAR: office fjords -> kerned\nСъешь ещё этих мягких булок\n火花が散った。Hibana は軽い\nbad "
                      "\xFF byte, no \u0E01 glyph");
        show("Japanese line breaking", {.font = font})
            ->setText("「ねえ、ちょっと待ってください。」と彼女は言った。句読点や小さな「っ」は行頭に来ません。");
        show("Two lines at most, centred", {.align = {0.5f, 0.5f}, .maxLines = 2})
            ->setText("A long description wraps by word, and gives way to an ellipsis when it runs out of lines.");

        show("Markup", {.images = {{"fish", assets().texture("fish.png")}}})
            ->setMarkup(concat("[b]Bold[/b], [i]italic[/i], [color=#FFB547]coloured[/color], [size=26]large[/size] and "
                               "[img=fish] inline. A player named ",
                               escapeMarkup("[b]x[/b]"), " stays plain."));
        const auto looks = show("Outline and shadow", {.size = 40, .color = amber, .font = inter, .bold = true});
        looks->setText("Level up!");
        looks->setOutline({Color::hex(0x7A2F1E), 3});
        looks->setShadow({.offset = {3, 4}});
        looks->add<Text>("Hollow", TextStyle{.size = 32, .color = colors::transparent, .outline = {colors::white, 1}})
            ->setLocation({0, 56});
        const auto weights = show("A variable font, and no smoothing", {});
        for (int i = 0; i < 5; ++i) {
            const Font weight = inter.withAxis("wght", static_cast<float>(100 + 200 * i));
            weights->add<Text>("Ag", TextStyle{.size = 32, .font = weight})->setLocation({i * 52, 0});
        }
        weights->add<Text>("PRESS START", TextStyle{.size = 24, .font = Font().withoutSmoothing()})
            ->setLocation({0, 56});

        show("Tabs and spacing", {.lineSpacing = 1.4f, .letterSpacing = 2, .tabSize = 14})
            ->setText("Sword\t120\t+3\nShield\t85\t+1\nPotion\t9");
        probed_ = show("Carets, by grapheme", {.size = 20, .font = font});
        probed_->setText("Point at a cafe\u0301, at 日本語, or inside a wrapped line.");
        dialogue_ =
            world.create(Transform{addPanel("An entity, revealed") + padding},
                         TextRenderer{"Each word appears where it will stay, so nothing jumps between lines while "
                                      "a character is speaking.",
                                      {},
                                      panelSize - 2 * padding},
                         ZIndex{1});
        console().print("Space prints here");
    }

    void onUpdate() override {
        world_.get<TextRenderer>(dialogue_).revealed = static_cast<std::size_t>(time().total() * 30) % 150;

        const Vec2 corner = probed_->location();
        const TextBlock& block = probed_->block();
        const Rect caret = block.caretAt(block.offsetAt(mouse().position() - corner));
        draw().rectangle({corner + caret.location, {2, caret.size.y}}, {amber});

        if (keyboard()[Key::Space].pressed()) {
            console().clear();
            console().print("Frame ", time().frameCount());
        }
    }

private:
    /// Returns its top left corner.
    Vec2 addPanel(std::string_view caption) {
        const Vec2 corner = Vec2{panels_ % 3, panels_ / 3} * (panelSize + Vec2{20, 40}) + Vec2{20, 56};
        ++panels_;
        add<RectangleShape>(panelSize, BoxStyle{.fill = panelColor, .cornerRadius = 8})->setLocation(corner);
        add<Text>(caption, TextStyle{.size = 13, .color = Color::hex(0xA9B2D9)})->setLocation(corner - Vec2{0, 20});
        return corner;
    }

    NodeRef<Text> show(std::string_view caption, const TextStyle& style) {
        const Vec2 corner = addPanel(caption);
        const NodeRef<Text> text = add<Text>("", style);
        text->setLocation(corner + padding);
        text->setSize(panelSize - 2 * padding);
        return text;
    }

    World& world_;
    NodeRef<Text> probed_;
    Entity dialogue_;
    int panels_ = 0;
};

} // namespace

int main(int argc, char** argv) {
    return App::create(argc, argv)
        .window({.title = "Text", .size = {920, 516}, .canvas = CanvasConfig{{920, 516}}})
        .background(Color::hex(0x161A26))
        .use<EcsPlugin>()
        .run<Texts>();
}
