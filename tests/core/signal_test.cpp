#include "support/support.hpp"

using namespace test;

TEST_CASE("listeners may change the signal while it emits") {
    Journal journal;
    Signal<int> signal;
    Connection second;
    signal.connect([&](int value) {
        journal.note(concat("first ", value));
        second.disconnect();
        if (value == 1) {
            signal.connect([&](int later) { journal.note(concat("new ", later)); });
        }
    });
    second = signal.connect([&](int) { journal.note("second"); });
    signal.emit(1);
    signal.emit(2);
    CHECK(journal.take() == "first 1, first 2, new 2");
    CHECK_FALSE(second.connected());
}

TEST_CASE("a listener may destroy the signal") {
    auto signal = std::make_unique<Signal<>>();
    int calls = 0;
    Connection connection = signal->connect([&, held = std::make_unique<int>(1)] {
        signal.reset();
        calls += *held;
    });
    signal->emit();
    connection.disconnect();
    CHECK(calls == 1);
}

TEST_CASE("a connection ends with its owner") {
    App app = blindApp().build();
    Signal<> signal;
    Journal journal;
    const NodeRef<Node> node = sceneOf(app).add<Container>();
    signal.connect(node, [&] { journal.note("node"); });
    signal.connect(&sceneOf(app), [&] { journal.note("scene"); });
    signal.emit();
    node->destroy();
    signal.emit();
    app.start<Scene>();
    signal.emit();
    CHECK(journal.take() == "node, scene, scene");
}

TEST_CASE("a signal that never fires does not hoard ended listeners") {
    Signal<> signal;
    const auto captured = std::make_shared<int>();
    for (int i = 0; i < 1000; ++i) {
        signal.connect([captured] {}).disconnect();
    }
    CHECK(captured.use_count() < 5);
}

TEST_CASE("what an ended listener captured may emit the signal as it is destroyed") {
    Signal<int> signal;
    Journal journal;
    const auto farewell = [](Signal<int>* own) { own->emit(1); };
    Connection first = signal.connect([guard = std::shared_ptr<Signal<int>>(&signal, farewell)](int) {});
    signal.connect([&](int value) { journal.note(concat(value)); });
    first.disconnect();
    signal.emit(2);
    CHECK(journal.take() == "1, 2");
}
