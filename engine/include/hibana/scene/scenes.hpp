#pragma once

#include <hibana/core/signal.hpp>
#include <hibana/scene/scene.hpp>

#include <cstdint>
#include <tuple>

namespace hibana {

/// A kind of change to the stack.
enum class SceneTransition : std::uint8_t { Load, Push, Pop };

namespace detail {
/// A scene that is yet to be built.
struct SceneRecipe {
    TypeId type = 0;
    Callback<std::unique_ptr<Scene>(Services&)> build{};
};

template <class S, class... Args>
SceneRecipe sceneRecipe(Args&&... args) {
    static_assert(std::derived_from<S, Scene>, "A scene must be a public subclass of Scene.");
    return {typeId<S>(), [stored = std::make_tuple(std::forward<Args>(args)...)](Services& services) mutable {
                return std::apply(
                    [&services](auto&&... each) -> std::unique_ptr<Scene> {
                        return services.make<S>(std::forward<decltype(each)>(each)...);
                    },
                    std::move(stored));
            }};
}
} // namespace detail

/// The stack of scenes. Changes are queued and take effect in order after the frame's update, so any callback may
/// ask for one. The same call for the same scene type, made twice in a frame, counts once. Arguments are stored by
/// value; pass `std::ref` for a reference.
class Scenes : Pinned {
public:
    /// Replaces the top scene.
    template <class S, class... Args>
    void load(Args&&... args) {
        request({Change::Load, detail::sceneRecipe<S>(std::forward<Args>(args)...)});
    }

    /// Covers the top scene, which freezes.
    template <class S, class... Args>
    void push(Args&&... args) {
        request({Change::Push, detail::sceneRecipe<S>(std::forward<Args>(args)...)});
    }

    /// Replaces the whole stack: pops down to the bottom scene without resuming any, then loads.
    template <class S, class... Args>
    void reset(Args&&... args) {
        request({Change::Reset, detail::sceneRecipe<S>(std::forward<Args>(args)...)});
    }

    /// Removes up to `count` scenes and resumes the one below them. If none is left, the app exits.
    void pop(int count = 1) { request({.change = Change::Pop, .count = count}); }

    /// Null while the stack is empty. A scene is on the stack from its `onStart` to its `onDestroy`.
    [[nodiscard]] virtual Scene* top() const = 0;
    [[nodiscard]] virtual std::size_t size() const = 0;
    /// Counted from the bottom. Throws if there is none at that place.
    [[nodiscard]] virtual Scene& at(std::size_t index) const = 0;

    /// Two scenes that are not on the stack and last as long as the app: one is drawn under it, and one over
    /// everything. They have nodes, a camera and a painter, and no scoped services, so neither entities nor widgets.
    [[nodiscard]] virtual Scene& background() const = 0;
    [[nodiscard]] virtual Scene& foreground() const = 0;

    /// Before a transition, while the old scene is still whole and on top.
    Signal<SceneTransition> willChange;
    /// After a transition, once the new top scene has started or resumed.
    Signal<SceneTransition> didChange;

protected:
    /// For the host.
    enum class Change : std::uint8_t { Load, Push, Pop, Reset };

    /// A change that is queued.
    struct Request {
        Change change = Change::Load;
        detail::SceneRecipe recipe{};
        int count = 0;
    };

    Scenes() = default;
    ~Scenes() = default;

    /// Queues it.
    virtual void request(Request request) = 0;
};

} // namespace hibana
