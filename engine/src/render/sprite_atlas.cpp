#include <hibana/core/error.hpp>
#include <hibana/render/render_queue.hpp>
#include <hibana/render/sprite_atlas.hpp>

#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace hibana {
namespace {

template <class T>
auto nameIn(std::span<const T> all) {
    return [all](int index) -> std::string_view { return all[static_cast<std::size_t>(index)].name; };
}

template <class T>
std::vector<int> sortedByName(const std::vector<T>& all) {
    std::vector<int> indices(all.size());
    std::iota(indices.begin(), indices.end(), 0);
    std::ranges::sort(indices, {}, [nameOf = nameIn<T>(all)](int index) { return std::pair(nameOf(index), index); });
    return indices;
}

template <class T>
const T& named(std::span<const T> all, std::span<const int> byName, std::string_view name, std::string_view what) {
    if (const auto found = std::ranges::equal_range(byName, name, {}, nameIn(all)); !found.empty()) {
        return all[static_cast<std::size_t>(found.front())];
    }
    throw Error("the atlas has no ", what, " \"", name, "\"; it has ",
                commaList(all, [](const T& each) { return each.name; }));
}

void complete(AnimationClip& clip, std::size_t frameCount) {
    const auto isFrame = [frameCount](int frame) { return frame >= 0 && std::cmp_less(frame, frameCount); };
    if (clip.frames.empty() || !std::ranges::all_of(clip.frames, isFrame)) {
        throw Error("the clip \"", clip.name, "\" needs one or more of the atlas's ", frameCount,
                    " frames, counted from 0");
    }
    if (clip.seconds.size() == 1) {
        clip.seconds.resize(clip.frames.size(), float{clip.seconds[0]});
    }
    const auto isTime = [](float seconds) { return std::isnormal(seconds) && seconds > 0; };
    if (clip.seconds.size() != clip.frames.size() || !std::ranges::all_of(clip.seconds, isTime) || clip.passes < 0) {
        throw Error("the clip \"", clip.name,
                    "\" needs one time above zero, or one for each frame, and 0 or more passes");
    }
}

std::vector<AtlasFrame> framesOf(const SpriteSheet& grid) {
    std::vector<AtlasFrame> frames;
    for (const Texture& texture : grid.frames()) {
        frames.push_back({.texture = texture, .size = texture.size(), .name = concat(frames.size())});
    }
    return frames;
}

} // namespace

void AtlasFrame::draw(RenderQueue& queue, const Affine& transform, const Color& tint) const {
    const Vec2 stored = texture.size();
    const Affine corner = transform.translated(offset);
    queue.drawTexture(texture, turned ? corner * Affine{{0, -1}, {1, 0}, {0, stored.x}} : corner, stored, tint);
}

SpriteAtlas::SpriteAtlas(std::vector<AtlasFrame> frames, std::vector<AnimationClip> clips) {
    if (clips.empty()) {
        std::vector<int>& all = clips.emplace_back(AnimationClip{"default", std::vector<int>(frames.size())}).frames;
        std::iota(all.begin(), all.end(), 0);
    }
    for (AnimationClip& clip : clips) {
        complete(clip, frames.size());
    }
    data_ = std::make_shared<Data>();
    data_->framesByName = sortedByName(frames);
    data_->clipsByName = sortedByName(clips);
    data_->frames = std::move(frames);
    data_->clips = std::move(clips);
}

SpriteAtlas::SpriteAtlas(const SpriteSheet& grid, std::vector<AnimationClip> clips)
    : SpriteAtlas(framesOf(grid), std::move(clips)) {}

std::span<const AtlasFrame> SpriteAtlas::frames() const {
    return data_ ? data_->frames : std::span<const AtlasFrame>();
}

std::span<const AnimationClip> SpriteAtlas::clips() const {
    return data_ ? data_->clips : std::span<const AnimationClip>();
}

const AtlasFrame& SpriteAtlas::frame(std::string_view name) const {
    return named(frames(), data_ ? data_->framesByName : std::span<const int>(), name, "frame");
}

const AnimationClip& SpriteAtlas::clip(std::string_view name) const {
    return named(clips(), data_ ? data_->clipsByName : std::span<const int>(), name, "clip");
}

void SpriteAtlas::replaceWith(const SpriteAtlas& fresh, const std::string& file) const {
    std::unordered_set<std::string_view> clipNames;
    for (const AnimationClip& clip : fresh.clips()) {
        clipNames.insert(clip.name);
    }
    for (const AnimationClip& clip : clips()) {
        if (!clipNames.contains(clip.name)) {
            throw Error(file, " has lost the clip \"", clip.name, "\"; restart the game to do without it");
        }
    }
    // Whoever took a frame's texture gets the frame's new place.
    std::unordered_map<std::string_view, const Texture*> taken;
    for (const AtlasFrame& frame : frames()) {
        taken.emplace(frame.name, &frame.texture);
    }
    for (AtlasFrame& frame : fresh.data_->frames) {
        if (const auto old = taken.extract(frame.name)) {
            *old.mapped()->data_ = *frame.texture.data_;
            frame.texture = *old.mapped();
        }
    }
    data_->earlier.push_back(std::exchange(static_cast<Content&>(*data_), Content(*fresh.data_)));
}

SpriteAtlas SpriteAtlas::withClip(AnimationClip clip) const {
    std::vector<AnimationClip> changed(clips().begin(), clips().end());
    const auto old = std::ranges::find(changed, clip.name, &AnimationClip::name);
    (old != changed.end() ? *old : changed.emplace_back()) = std::move(clip);
    return {{frames().begin(), frames().end()}, std::move(changed)};
}

} // namespace hibana
