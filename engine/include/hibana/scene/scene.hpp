#pragma once

#include <hibana/scene/node.hpp>

namespace hibana {

class Camera;
class Console;
class Coroutines;
class Gamepads;
class Keyboard;
class Log;
class Mouse;
class Painter;
class Random;
class Scenes;
class Storage;
class Tweens;
class Window;

namespace detail {
class Stage;
}

/// One screen of a game. Subclass it: the constructor takes services by reference, then the caller's arguments, and
/// everything below already works in it.
class Scene : Pinned {
public:
    /// Throws unless `Scenes` or the app is building it.
    Scene();
    virtual ~Scene();

    /// The node that all others are under.
    [[nodiscard]] Node& root() const;
    /// Short for `root().add<T>(args...)`.
    template <class T, class... Args>
    NodeRef<T> add(Args&&... args) {
        return root().add<T>(std::forward<Args>(args)...);
    }

    /// This scene's services, and through them the app's.
    [[nodiscard]] Services& services() const;
    [[nodiscard]] Camera& camera() const;
    /// For drawing with no node or entity.
    [[nodiscard]] Painter& draw() const;
    [[nodiscard]] Coroutines& coroutines() const;
    [[nodiscard]] Tweens& tweens() const;
    [[nodiscard]] Assets& assets() const;
    [[nodiscard]] Time& time() const;
    [[nodiscard]] Scenes& scenes() const;
    [[nodiscard]] Window& window() const;
    [[nodiscard]] Keyboard& keyboard() const;
    [[nodiscard]] Mouse& mouse() const;
    [[nodiscard]] Gamepads& gamepads() const;
    [[nodiscard]] Random& random() const;
    /// Throws unless the builder's `storage` has named the game.
    [[nodiscard]] Storage& storage() const;
    [[nodiscard]] Log& log() const;
    [[nodiscard]] Console& console() const;
    /// Ends the app once this frame is over.
    void exit(int code = 0) const;
    [[nodiscard]] const LifetimeWatch& lifetime() const;

    /// Whether the scene below stays visible under this one.
    [[nodiscard]] virtual bool isOverlay() const { return false; }

    /// Runs once, after the constructor, with the scene on the stack.
    virtual void onStart() {}
    /// Each update hook runs after the same hook of the plugins and the nodes.
    virtual void onFixedUpdate() {}
    virtual void onUpdate() {}
    virtual void onLateUpdate() {}
    /// Another scene is about to cover this one, which then freezes.
    virtual void onPause() {}
    /// This scene is on top again.
    virtual void onResume() {}
    /// Runs while the nodes and scoped services still exist. Skipped if `onStart` threw.
    virtual void onDestroy() {}

private:
    detail::Stage& stage_;
};

/// A scoped service that tells the others which scene they are being built for.
struct SceneInfo {
    TypeId type = 0;
};

} // namespace hibana
