#include "harness.hpp"
#include "widget_workload.hpp"

#include <hibana/core/concat.hpp>

#include <array>

namespace bench {
namespace {

using namespace hibana;

struct Front {
    const char* name;
    std::unique_ptr<WidgetContender> (*make)(int count);
};

constexpr std::array fronts{Front{"entities", entityWidgets}, Front{"nodes", nodeWidgets}};

/// In each frame a quarter of the widgets change, and the pointer moves to another.
Trial framesOf(WidgetContender& contender, int count) {
    contender.resume();
    for (int index = 0; index < count; ++index) {
        contender.change(index, 0);
    }
    return [&contender, count, frame = 0]() mutable {
        contender.resume();
        return seconds([&] {
            for (int index = ++frame % 4; index < count; index += 4) {
                contender.change(index, frame);
            }
            contender.point(widgetLocation(frame * 37 % std::max(count, 1)) + widgetSize / 2.f, false);
            contender.draw();
        });
    };
}

void click(WidgetContender& contender, int index) {
    contender.resume();
    for (const bool down : {false, true, false, false}) {
        contender.point(widgetLocation(index) + widgetSize / 2.f, down);
        contender.draw();
    }
}

std::vector<Row> besideImgui(int count, double target, PeerLook look = PeerLook::Flat) {
    std::vector<std::unique_ptr<WidgetContender>> contenders;
    contenders.push_back(imguiWidgets(count, look));
    std::vector<Trial> trials{framesOf(*contenders.back(), count)};
    for (const Front& front : fronts) {
        trials.push_back(framesOf(*contenders.emplace_back(front.make(count)), count));
    }
    const std::vector<Times> times = race(trials, 20, 30);

    // Past 1,000 they overlap, and the libraries differ on which is on top.
    constexpr int button = 25;
    for (const auto& contender : contenders) {
        click(*contender, button);
        requireSame(contender->clicks % 1000 == button, "clicks");
        requireSame(std::abs(contender->checksum() - contenders[0]->checksum()) < 0.01, "texts and values");
    }
    std::vector<Row> rows;
    for (std::size_t i = 1; const Front& front : fronts) {
        const int calls = contenders[i]->drawCalls();
        rows.push_back({front.name, times[0].median() / times[i].median(), target,
                        concat(figure(times[i].median() * 1e6), " us, ", calls, " draw calls; ImGui ",
                               figure(times[0].median() * 1e6), ", ", contenders[0]->drawCalls())});
        ++i;
    }
    return rows;
}

/// The UI's share is what a frame with the widgets takes over one with none.
std::vector<Row> onSoftwareDriver() {
    constexpr int count = 50;
    std::vector<Row> rows;
    for (const Front& front : fronts) {
        const auto full = front.make(count);
        const auto empty = front.make(0);
        const std::vector<Times> times = race({framesOf(*full, count), framesOf(*empty, 0)}, 10, 20);
        const double frame = times[0].median() * 1e3;
        const double share = frame - times[1].median() * 1e3;
        rows.push_back({concat(front.name, "/frame"), 1000.0 / 60 / frame, 1, concat(figure(frame), " ms")});
        rows.push_back({concat(front.name, "/share"), 2 / share, 1, concat(figure(share), " ms")});
    }
    return rows;
}

} // namespace

std::vector<Benchmark> widgetBenchmarks() {
    return {{"widgets/1000", true, [] { return besideImgui(1000, 2); }},
            {"widgets/software", false, onSoftwareDriver},
            // Rows that have no target of their own, and must only not lose.
            {"widgets/1000-same-look", true, [] { return besideImgui(1000, 1, PeerLook::LikeHibana); }},
            {"widgets/50", true, [] { return besideImgui(50, 1); }},
            {"widgets/20000", true, [] { return besideImgui(20'000, 1); }}};
}

} // namespace bench
