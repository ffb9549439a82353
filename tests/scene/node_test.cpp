#include "support/support.hpp"

#include <random>

using namespace test;

namespace {

class Walker : public Node {
public:
    Walker(Journal& journal, std::string_view name, Callback<void(Walker&)> script = {})
        : journal_(journal), script_(std::move(script)) {
        setName(name);
    }

private:
    void onStart() override { journal_.note(concat("+", name())); }
    void onUpdate() override {
        journal_.note(name());
        if (const auto once = std::move(script_)) {
            once(*this);
        }
    }
    void onDestroy() override { journal_.note(concat("-", name())); }

    Journal& journal_;
    Callback<void(Walker&)> script_;
};

struct Tree {
    std::string step() {
        app.step();
        return journal.take();
    }

    Journal journal;
    App app = blindApp().useInstance(journal).build();
    Node& root = sceneOf(app).root();
};

} // namespace

TEST_CASE_METHOD(Tree, "the tree may change while it is being walked") {
    root.add<Walker>("A");
    root.add<Walker>("B", [this](Walker& self) {
        self.destroy();
        root.find("C")->destroy();
        root.add<Walker>("E");
    });
    root.add<Walker>("C");
    root.add<Walker>("D");
    CHECK(step() == "+A, +B, +C, +D, A, B, -B, -C, D, +E");
    CHECK(step() == "A, D, E");
}

TEST_CASE_METHOD(Tree, "parents update before their children, and follow a re-parenting") {
    const auto a = root.add<Walker>("A");
    const auto b = root.add<Container>()->add<Walker>("B");
    const auto c = a->add<Walker>("C");
    step();
    CHECK(step() == "A, C, B");
    a->setParent(*b);
    CHECK(step() == "B, A, C");
    CHECK(a->parent() == b);
    CHECK(root.find<Walker>("C") == c);
    CHECK_FALSE(root.find<Sprite>("C"));
    CHECK_THROWS_WITH(b->setParent(*c), Contains("its own descendant"));
    CHECK_THROWS_WITH(root.destroy(), Contains("destroyChildren"));
}

TEST_CASE_METHOD(Tree, "each update hook runs in the order of the tree, however that has been changed") {
    using Calls = std::vector<const Node*>;
    struct Early : Node {
        explicit Early(Calls* given) : calls(given) {}
        void onUpdate() override { calls->push_back(this); }
        Calls* calls;
    };
    struct Late : Node {
        explicit Late(Calls* given) : calls(given) {}
        void onLateUpdate() override { calls->push_back(this); }
        Calls* calls;
    };
    Calls calls;
    Random random(5);
    std::vector<NodeRef<Node>> nodes{NodeRef<Node>(root)};
    const auto isWithin = [](NodeRef<Node> inner, const NodeRef<Node>& top) {
        while (inner && inner.get() != top.get()) {
            inner = inner->parent();
        }
        return static_cast<bool>(inner);
    };
    for (int frame = 0; frame < 600; ++frame) {
        const NodeRef<Node> node = random.pick(nodes);
        if (const NodeRef<Node> other = random.pick(nodes); !isWithin(other, node) && frame % 4 == 0) {
            node->destroy();
        } else if (!isWithin(other, node) && frame % 4 == 1) {
            node->setParent(*other);
        } else {
            const int kind = random.whole(0, 2);
            nodes.push_back(kind == 0 ? node->add<Node>() : NodeRef<Node>());
            nodes.emplace_back(kind == 1 ? node->add<Early>(&calls) : NodeRef<Early>());
            nodes.emplace_back(kind == 2 ? node->add<Late>(&calls) : NodeRef<Late>());
        }
        std::erase_if(nodes, [](const NodeRef<Node>& each) { return !each; });

        Calls expected;
        const auto expect = [&]<class T>(const auto& self, const Node& parent, T* kind) -> void {
            parent.forEachChild([&](Node& child) {
                if (dynamic_cast<T*>(&child) != nullptr) {
                    expected.push_back(&child);
                }
                self(self, child, kind);
            });
        };
        step();
        expect(expect, root, static_cast<Early*>(nullptr));
        expect(expect, root, static_cast<Late*>(nullptr));
        REQUIRE(std::exchange(calls, {}) == expected);
    }
    CHECK(nodes.size() > 30);
}

TEST_CASE_METHOD(Tree, "a node cannot go under a child whose constructor is still running") {
    struct Usurper : Node {
        Usurper() { parent()->setParent(*this); }
    };
    const auto leaf = root.add<Node>();
    CHECK_THROWS_WITH(leaf->add<Usurper>(), Contains("its own descendant"));
    CHECK_THROWS_WITH(leaf->setParent(*leaf), Contains("of itself"));
    CHECK(leaf->parent().get() == &root);
}

TEST_CASE_METHOD(Tree, "a handle to a destroyed node is false, and throws if used") {
    const NodeRef<Walker> parent = root.add<Walker>("P");
    const NodeRef<Node> child = parent->add<Walker>("C");
    step();
    parent->destroy();
    CHECK(journal.take() == "-P, -C");
    CHECK_FALSE(parent);
    CHECK(child.get() == nullptr);
    CHECK(root.children().empty());
    app.step();
    CHECK_THROWS_WITH(parent->location(), Contains("NodeRef<Walker> was used after its node was destroyed"));
    CHECK_THROWS_WITH(NodeRef<Sprite>()->location(), Contains("while empty"));
}

TEST_CASE_METHOD(Tree, "a constructor can add children, and one that throws leaves nothing behind") {
    struct Family : Node {
        Family(NodeRef<Node>* child, bool fails) {
            *child = add<Walker>("child");
            if (fails) {
                throw Error("no");
            }
        }
    };
    NodeRef<Node> child;
    CHECK_THROWS_WITH(root.add<Family>(&child, true), "no");
    CHECK_FALSE(child);
    CHECK(step().empty());
    const auto family = root.add<Family>(&child, false);
    CHECK(child->parent() == family);
    CHECK(step() == "+child, child");
}

TEST_CASE_METHOD(Tree, "a child is placed in its parent's box, about its pivot") {
    const auto parent = root.add<Container>();
    parent->setSize({20, 10});
    parent->setPivot({0.5f, 0.5f});
    parent->setLocation({100, 100});
    parent->setAngle(90_deg);
    parent->setScale(2);
    const auto child = parent->add<Container>();
    child->setLocation({20, 5});
    CHECK(length(child->worldTransform().origin - Vec2{100, 120}) < 1e-4f);
}

TEST_CASE_METHOD(Tree, "a very deep tree is drawn and destroyed without recursion") {
    NodeRef<Node> leaf(root);
    for (int depth = 0; depth < 100'000; ++depth) {
        leaf = leaf->add<Container>();
    }
    leaf->add<RectangleShape>(Vec2(10))->add<Walker>("W");
    CHECK(step() == "+W, W");
    CHECK(app.get<Renderer>().stats().quads == 1);
    root.destroyChildren();
    CHECK(step() == "-W");
}

TEST_CASE("random changes to the tree from every hook leave it whole") {
    struct Meddling {
        std::mt19937 random{5};
        std::vector<NodeRef<Node>> nodes;
        int living = 0;
    };
    struct Meddler : Node {
        explicit Meddler(Meddling& shared) : state(shared) {
            ++state.living;
            state.nodes.emplace_back(*this);
            meddle();
        }
        ~Meddler() override { --state.living; }
        void onStart() override { meddle(); }
        void onUpdate() override { meddle(); }
        void onDraw(RenderQueue& /*queue*/, const RenderState& /*state*/) override { meddle(); }
        void onDestroy() override { meddle(); }

        void meddle() {
            const auto pick = [this] { return state.nodes[state.random() % state.nodes.size()]; };
            const NodeRef<Node> a = pick();
            const NodeRef<Node> b = pick();
            const auto roll = state.random() % 12;
            try {
                if (roll == 0) {
                    a->destroy();
                } else if (roll == 1) {
                    a->setParent(*b);
                } else if (roll == 2) {
                    a->setZIndex(static_cast<int>(state.random() % 3));
                } else if (roll <= 5 && state.nodes.size() < 200) {
                    a->add<Meddler>();
                }
            } catch (const Error& refusal) {
                REQUIRE_THAT(refusal.what(), Contains("destroyed") || Contains("descendant"));
            }
        }
        Meddling& state;
    };
    Meddling state;
    App app = blindApp().useInstance(state).build();
    for (int frame = 0; frame < 300; ++frame) {
        for (int i = 0; i < 5; ++i) {
            sceneOf(app).add<Meddler>();
        }
        app.step();
        std::erase_if(state.nodes, [](const NodeRef<Node>& node) { return !node; });
        std::size_t listed = sceneOf(app).root().children().size();
        for (const NodeRef<Node>& node : state.nodes) {
            listed += node->children().size();
        }
        REQUIRE(listed == state.nodes.size());
        REQUIRE(state.living == std::ssize(state.nodes));
    }
}

TEST_CASE_METHOD(Tree, "onDestroy can reach its parent and add nodes, even as the scene ends") {
    struct Splitter : Node {
        void onDestroy() override {
            services().get<Journal>().note(parent()->name());
            scene().add<Splitter>()->setLocation(location());
        }
    };
    const auto group = root.add<Container>();
    root.setName("root");
    group->setName("group");
    group->add<Splitter>();
    group->destroy();
    CHECK(step() == "group");
    app.start<Scene>();
    CHECK(journal.take() == "root");
}

TEST_CASE_METHOD(Tree, "a node that onDestroy adds and moves to safety starts like any other") {
    struct Chest : Node {
        void onDestroy() override {
            add<Walker>("lost");
            add<Walker>("drop")->setParent(scene().root());
        }
    };
    root.add<Chest>()->destroy();
    CHECK(step() == "+drop, drop");
}

TEST_CASE_METHOD(Tree, "a constructor cannot put its node under one that it is still building") {
    struct Wrapper : Node {
        explicit Wrapper(Node* inner) { inner->setParent(*this); }
    };
    struct Inner : Node {
        Inner() { CHECK_THROWS_WITH(scene().add<Wrapper>(this), Contains("still building")); }
    };
    CHECK(root.add<Inner>()->parent().get() == &root);
}
