#include "harness.hpp"
#include "label_workload.hpp"

#include <hibana/ecs.hpp>
#include <hibana/hibana.hpp>

#define EGL_NO_X11
#include <EGL/egl.h>

namespace bench {
namespace {

using namespace hibana;

class HibanaLabels : public LabelContender {
public:
    explicit HibanaLabels(const std::string& fontFile) : style{.size = labelSize, .font = Font::load(fontFile)} {
        app.start();
    }

    void draw() override {
        app.step();
        app.get<Renderer>().finish();
    }

    /// SFML's GLX context cannot be current beside an EGL one.
    void yield() override { eglMakeCurrent(eglGetCurrentDisplay(), EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT); }

protected:
    App app = App::create().headless().use<EcsPlugin>().build();
    TextStyle style;
};

class NodeLabels final : public HibanaLabels {
public:
    explicit NodeLabels(const std::string& fontFile) : HibanaLabels(fontFile) {
        for (int i = 0; i < labelCount; ++i) {
            labels_.push_back(app.get<Scenes>().top()->add<Text>(labelText(i, 0), style));
            labels_.back()->setLocation(labelLocation(i));
        }
    }

    void change(int frame) override {
        for (int i = 0; const NodeRef<Text>& label : labels_) {
            label->setText(labelText(i++, frame));
        }
    }

    double checksum() override {
        double sum = 0;
        for (const NodeRef<Text>& label : labels_) {
            sum += static_cast<double>(label->size().x);
        }
        return sum;
    }

private:
    std::vector<NodeRef<Text>> labels_;
};

class EntityLabels final : public HibanaLabels {
public:
    explicit EntityLabels(const std::string& fontFile) : HibanaLabels(fontFile) {
        for (int i = 0; i < labelCount; ++i) {
            labels_.push_back(world_.create(Transform{labelLocation(i)}, TextRenderer{labelText(i, 0), style}));
        }
    }

    void change(int frame) override {
        for (int i = 0; const Entity label : labels_) {
            world_.get<TextRenderer>(label).text = labelText(i++, frame);
        }
    }

    double checksum() override {
        double sum = 0;
        for (const Entity label : labels_) {
            sum += static_cast<double>(textBlockOf(world_, label).size().x);
        }
        return sum;
    }

private:
    World& world_ = app.get<EcsPlugin>().world();
    std::vector<Entity> labels_;
};

std::vector<Row> measure(const std::string& fontFile, bool changing) {
    const std::array<std::unique_ptr<LabelContender>, 3> contenders{
        sfmlLabels(fontFile), std::make_unique<EntityLabels>(fontFile), std::make_unique<NodeLabels>(fontFile)};
    std::vector<Trial> trials;
    trials.reserve(contenders.size());
    for (const auto& contender : contenders) {
        contender->yield();
        trials.emplace_back([&contender, changing, frame = 0]() mutable {
            contender->resume();
            const double taken = seconds([&] {
                if (changing) {
                    contender->change(++frame);
                }
                contender->draw();
            });
            contender->yield();
            return taken;
        });
    }
    const std::vector<Times> times = race(trials, 8, 15);
    const double wanted = contenders[0]->checksum();
    std::vector<Row> rows;
    for (std::size_t i = 1; i < contenders.size(); ++i) {
        // SFML rounds each advance to a whole pixel.
        requireSame(std::abs(contenders[i]->checksum() / wanted - 1) < 0.03, "widths");
        rows.push_back({i == 1 ? "entities" : "nodes", times[0].median() / times[i].median(), 2,
                        concat(figure(times[i].median() * 1e3), " ms; SFML ", figure(times[0].median() * 1e3))});
    }
    contenders[0]->yield();
    return rows;
}

} // namespace

std::vector<Benchmark> labelBenchmarks() {
    return {{"labels/unchanged", true, [] { return measure(BUILT_IN_FONT, false); }},
            {"labels/changed", true, [] { return measure(BUILT_IN_FONT, true); }},
            // A font with kerning and ligature tables gives the shaper more to do.
            {"labels/changed-in-dejavu", true, [] { return measure(DEJAVU_FONT, true); }},
            // This one has rules that reach its digits, so every label goes through HarfBuzz.
            {"labels/changed-in-inter", true, [] { return measure(INTER_FONT, true); }}};
}

} // namespace bench
