#pragma once

#include <hibana/core/affine.hpp>
#include <hibana/core/color.hpp>
#include <hibana/render/sprite_sheet.hpp>

#include <string>
#include <string_view>

namespace hibana {

class RenderQueue;

/// One picture of an atlas.
struct AtlasFrame {
    /// What the packer left of it, as it lies in the sheet.
    Texture texture{};
    /// Of the picture before it was trimmed, and where the rest lies in that.
    Vec2 size{};
    Vec2 offset{};
    /// The packer turned it a quarter clockwise.
    bool turned = false;
    std::string name{};

    /// `transform` places the untrimmed picture.
    void draw(RenderQueue& queue, const Affine& transform, const Color& tint = {}) const;
};

/// What a clip does at its end.
enum class LoopMode : std::uint8_t {
    Once,
    Repeat,
    /// There and back, showing each end once.
    PingPong,
};

/// A named animation.
struct AnimationClip {
    std::string name{};
    /// Numbers of the atlas's frames.
    std::vector<int> frames{};
    /// One for all frames, or one for each.
    std::vector<float> seconds{0.1f};
    LoopMode loop = LoopMode::Repeat;
    /// It finishes after this many, unless that is 0. Each way of a ping-pong is a pass.
    int passes = 0;
};

/// A shared handle to frames and the clips that are made of them. `Assets::atlas` loads one, and only hot reload
/// changes it.
class SpriteAtlas {
public:
    /// In bytes.
    static constexpr std::uintmax_t largestFile = std::uintmax_t{16} << 20U;
    /// Of all the clips of a file together.
    static constexpr std::size_t mostClipFrames = std::size_t{1} << 20U;

    /// It has no frames.
    SpriteAtlas() = default;
    /// Throws if a clip has no frames, one that is not there, or a time that is not above zero. With no clips, it has
    /// one of all frames, named "default".
    SpriteAtlas(std::vector<AtlasFrame> frames, std::vector<AnimationClip> clips);
    explicit SpriteAtlas(const SpriteSheet& grid, std::vector<AnimationClip> clips = {});

    /// In the order of the file.
    [[nodiscard]] std::span<const AtlasFrame> frames() const;
    /// Each has one time for each frame.
    [[nodiscard]] std::span<const AnimationClip> clips() const;
    /// These give the first of that name. If there is none they throw, listing those that there are.
    [[nodiscard]] const AtlasFrame& frame(std::string_view name) const;
    [[nodiscard]] const AnimationClip& clip(std::string_view name) const;
    /// A copy with this clip too, in the place of any of its name.
    [[nodiscard]] SpriteAtlas withClip(AnimationClip clip) const;

    /// How many handles share the atlas.
    [[nodiscard]] long useCount() const { return data_.use_count(); }

private:
    friend class Animator;
    friend class Assets;

    struct Content {
        std::vector<AtlasFrame> frames;
        std::vector<AnimationClip> clips;
        /// Indices into those two, sorted by name.
        std::vector<int> framesByName;
        std::vector<int> clipsByName;
    };
    struct Data : Content {
        /// What it was before each reload. Games may still point into that.
        std::vector<Content> earlier{};
    };

    /// Throws, naming `file`, if that would take a clip from a game that may ask for it.
    void replaceWith(const SpriteAtlas& fresh, const std::string& file) const;
    [[nodiscard]] bool holds(const AnimationClip* clip) const {
        return !std::less()(clip, data_->clips.data()) && std::less()(clip, data_->clips.data() + data_->clips.size());
    }

    std::shared_ptr<Data> data_;
};

} // namespace hibana
