#pragma once

#include <hibana/core/plugin.hpp>
#include <hibana/platform/event.hpp>

namespace hibana {

class RenderQueue;

/// A service that acts once everything is built. Those it depends on start before it.
class Initializable : public virtual Plugin {
public:
    /// Runs once: before the first scene, or for a scoped service before its scene is constructed.
    virtual void onStart() = 0;
};

/// A service that takes part in every frame. A scoped one does so while its scene is on top.
class Updatable : public virtual Plugin {
public:
    /// Lower priorities go first, in every hook below. Equal ones go in starting order, app-wide before scoped.
    [[nodiscard]] virtual int priority() const { return 0; }

    /// For tools: whether its update hooks run while the `Stepper` holds the game still.
    [[nodiscard]] virtual bool runsWhilePaused() const { return false; }

    /// Return true to take the event, and so keep it from later plugins and the devices. The repeats and the release
    /// of a button go as far as its press went, whatever is returned for them.
    virtual bool onInput(const Event& /*event*/) { return false; }
    virtual void onFixedUpdate() {}
    virtual void onUpdate() {}
    virtual void onLateUpdate() {}
    /// After the frame is drawn.
    virtual void onFrameEnd() {}
};

/// A service that draws: a scoped one with its scene while that is visible, an app-wide one over all scenes.
class Renderable : public virtual Plugin {
public:
    /// Runs in each frame, while the queue is open.
    virtual void onRender(RenderQueue& queue) = 0;
};

/// A service that cleans up while the others and the graphics context still exist. Services are disposed in the
/// reverse of their starting order, once, also after an exception. One that never got to start is not disposed.
class Disposable : public virtual Plugin {
public:
    /// Runs once.
    virtual void onDispose() = 0;
};

} // namespace hibana
