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
    explicit HibanaLabels(const LabelWorkload& workload)
        : work(workload), style{.size = labelSize, .font = Font::load(workload.fontFile)} {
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
    const LabelWorkload& work;
    TextStyle style;
};

class NodeLabels final : public HibanaLabels {
public:
    explicit NodeLabels(const LabelWorkload& workload) : HibanaLabels(workload) {
        for (int i = 0; i < labelCount; ++i) {
            labels_.push_back(app.get<Scenes>().top()->add<Text>(work.text(i, 0), style));
            labels_.back()->setLocation(labelLocation(i));
        }
    }

    void change(int frame) override {
        for (int i = 0; const NodeRef<Text>& label : labels_) {
            label->setText(work.text(i++, frame));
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
    explicit EntityLabels(const LabelWorkload& workload) : HibanaLabels(workload) {
        for (int i = 0; i < labelCount; ++i) {
            labels_.push_back(world_.create(Transform{labelLocation(i)}, TextRenderer{work.text(i, 0), style}));
        }
    }

    void change(int frame) override {
        for (int i = 0; const Entity label : labels_) {
            world_.get<TextRenderer>(label).text = work.text(i++, frame);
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

std::vector<Row> measure(const LabelWorkload& workload, double target) {
    const std::array<std::unique_ptr<LabelContender>, 3> contenders{
        sfmlLabels(workload), std::make_unique<EntityLabels>(workload), std::make_unique<NodeLabels>(workload)};
    std::vector<Trial> trials;
    trials.reserve(contenders.size());
    for (const auto& contender : contenders) {
        contender->yield();
        trials.emplace_back([&contender, changing = workload.changing, frame = 0]() mutable {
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
        rows.push_back({i == 1 ? "entities" : "nodes", times[0].median() / times[i].median(), target,
                        concat(figure(times[i].median() * 1e3), " ms; SFML ", figure(times[0].median() * 1e3))});
    }
    contenders[0]->yield();
    return rows;
}

} // namespace

std::vector<Benchmark> labelBenchmarks() {
    return {{"labels/unchanged", true, [] { return measure({BUILT_IN_FONT, false}, 2); }},
            {"labels/changed", true, [] { return measure({BUILT_IN_FONT}, 2); }},
            // Rows that have no target of their own, and must only not lose. These fonts kern and substitute.
            {"labels/changed-in-dejavu", true, [] { return measure({DEJAVU_FONT}, 1); }},
            {"labels/changed-in-inter", true, [] { return measure({INTER_FONT}, 1); }},
            {"labels/changed-with-a-ligature", true, [] { return measure({DEJAVU_FONT, true, "Profit "}, 1); }}};
}

} // namespace bench
