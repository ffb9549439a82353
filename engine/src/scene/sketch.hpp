#pragma once

#include <hibana/core/time.hpp>
#include <hibana/render/render_queue.hpp>
#include <hibana/render/shapes.hpp>
#include <hibana/scene/painter.hpp>
#include <hibana/text/text_block.hpp>

namespace hibana {

using detail::Sketch;

/// What a scene's painters drew, kept until the render phase, when the camera is known.
class detail::Sketch : Pinned {
public:
    /// `SameSprite` has the texture of the sprite before it.
    enum class Kind : std::uint8_t { Shape, Sprite, SameSprite, Text };

    struct Mark {
        Layer layer{};
        int zIndex = 0;
        /// For a y-sorted layer.
        float y = 0;
        Affine transform{};
        Rgba color{};
        Kind kind{};
    };

    /// Each mark takes the next entry from the list of its kind.
    struct Sheet {
        std::vector<Mark> marks;
        std::vector<Shape> shapes;
        std::vector<Texture> textures;
        /// Those past `textCount` are kept, so that a text which is drawn again need not be laid out again.
        std::vector<TextBlock> texts;
        std::size_t textCount = 0;

        void clear();
        void draw(RenderQueue& queue);
    };

    Sketch(const Time& time, Typesetter& typesetter) : time_(time), typesetter_(typesetter) {}

    [[nodiscard]] Sheet& currentSheet() { return time_.inFixedStep() ? step_ : *current_; }
    [[nodiscard]] Typesetter& typesetter() const { return typesetter_; }

    void beginFixedStep() { step_.clear(); }
    void beginLateUpdate();
    void endLateUpdate() { current_ = &drawing_; }
    /// Keeps showing what the last update painted, until `thaw`.
    void freeze();
    void thaw() { frozen_.clear(); }
    /// What is painted after this shows in the next frame.
    void draw(RenderQueue& queue);
    /// After each frame's drawing. Drops what was painted for a scene that is hidden.
    void endFrame();

private:
    const Time& time_;
    Typesetter& typesetter_;
    // In drawing order. `step_` and `late_` stay until their phase runs again, which it does not for a covered scene.
    Sheet step_;
    Sheet frozen_;
    Sheet frame_;
    Sheet late_;
    Sheet drawing_;
    Sheet* current_ = &frame_;
    bool drawn_ = false;
};

} // namespace hibana
