#pragma once

#include <hibana/core/time.hpp>
#include <hibana/render/shapes.hpp>
#include <hibana/text/text_line.hpp>

namespace hibana {

/// What a scene's painters drew, kept until the render phase, when the camera is known.
class Sketch : Pinned {
public:
    /// `SameSprite` has the texture of the sprite before it.
    enum class Kind : std::uint8_t { Shape, Sprite, SameSprite, Text };

    struct Mark {
        Layer layer{};
        int zIndex = 0;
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
        std::vector<TextLine> texts;
        std::size_t textCount = 0;

        void clear();
        void draw(RenderQueue& queue);
    };

    Sketch(const Time& time, GlyphAtlas& atlas) : time_(time), atlas_(atlas) {}

    [[nodiscard]] Sheet& currentSheet() { return time_.inFixedStep() ? step_ : frame_; }
    [[nodiscard]] GlyphAtlas& atlas() const { return atlas_; }

    void beginFixedStep() { step_.clear(); }
    /// Keeps showing what the last update drew, until `thaw`.
    void freeze();
    void thaw() { frozen_.clear(); }
    /// What is painted after this shows in the next frame.
    void draw(RenderQueue& queue);
    /// After each frame's drawing. Drops what was painted for a scene that is hidden.
    void endFrame();

private:
    const Time& time_;
    GlyphAtlas& atlas_;
    Sheet step_;
    Sheet frame_;
    Sheet frozen_;
    bool drawn_ = false;
};

} // namespace hibana
