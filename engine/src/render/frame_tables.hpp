#pragma once

#include "render/paint.hpp"

#include <hibana/core/callback.hpp>
#include <hibana/render/custom_command.hpp>
#include <hibana/render/render_queue.hpp>

#include <optional>
#include <vector>

namespace hibana {

/// An index into one of the tables that stands for no entry.
inline constexpr std::uint32_t noEntry = 0xFFFFFFFF;

/// What all the quads of a draw call have in common, apart from their texture.
struct DrawSettings {
    std::uint32_t pass = 0;
    /// The innermost of a chain.
    std::uint32_t clip = noEntry;
    std::uint32_t command = noEntry;
    bool multiplies = false;
    const detail::MaterialData* material = nullptr;

    bool operator==(const DrawSettings&) const = default;
};

/// The part of a paint that decides which draw call it can be in.
struct PaintNeeds {
    std::uint32_t settings = 0;
    GpuTexture texture = GpuTexture::Absent;
    std::uint32_t flags = 0;
};

/// A mask, or a trim that a rectangle of whole pixels cannot stand for.
struct Clip {
    std::uint32_t outer = noEntry;
    /// From the unit square to the target's pixels.
    Affine shape{};
    Vec2 size{};
    float cornerRadius = 0;
    std::optional<TextureBinding> mask{};
    MaskMode mode = MaskMode::Alpha;
};

/// Drawing to one texture.
struct Pass {
    GpuTexture target = GpuTexture::Absent;
    RectI viewport{};
    std::optional<Color> clear{};
    /// Of the group that asked for it.
    DrawKey key{};
};

/// What a `DrawScope` names.
struct Scope {
    /// The whole pixels outside which nothing is drawn.
    Rect bounds{};
    /// Whether `bounds` is less than the whole target.
    bool trimmed = false;
    std::uint32_t settings = 0;
    /// Inside a redirect, from the layer to the target's pixels.
    std::optional<View> view{};
    std::uint64_t stamp = 0;
};

/// A `Shading` inside one scope, worked out for paints.
struct Finish {
    Shading shading{};
    DrawScope scope{};
    std::uint64_t stamp = 0;
    std::uint32_t settings = 0;
    std::uint32_t flags = 0;
};

using CommandFunction = Callback<void(const void* command, const CommandContext& context)>;

struct CustomCommand {
    std::shared_ptr<const CommandFunction> runner;
    std::shared_ptr<const void> command;
};

/// A corner of a polygon, in pixels.
struct FacetCorner {
    Vec2 point{};
    /// The direction of the edge that starts here.
    Vec2 onward{};
    /// To the point that is one pixel inside both edges.
    Vec2 inward{};
    /// How far along that the solid part begins.
    float inset = 0;

    [[nodiscard]] Vec2 inner() const { return point + inward * inset; }
};

/// All that a frame's quads refer to. The first scope, settings and pass are those of the picture itself.
struct FrameTables {
    std::vector<Paint> paints;
    std::vector<PaintNeeds> needs;
    std::vector<DrawSettings> settings;
    std::vector<Scope> scopes;
    std::vector<Clip> clips;
    std::vector<Pass> passes;
    std::vector<CustomCommand> commands;
    /// The last one asked for, so that a crowd with one shading shares its paints.
    Finish finish;

    // These keep what the frame draws alive until it has been drawn.
    std::vector<Texture> textures;
    std::vector<std::shared_ptr<const detail::MaterialData>> materials;

    /// Room for the geometry of one shape.
    std::vector<Vec2> points;
    std::vector<FacetCorner> corners;

    /// Calls `visit` with each clip of a chain, from the inside out.
    void forEachClip(std::uint32_t innermost, const auto& visit) const {
        for (std::uint32_t clip = innermost; clip != noEntry; clip = clips[clip].outer) {
            visit(clips[clip]);
        }
    }
};

/// Appends to a table, and returns the new entry's index.
template <class Entry>
std::uint32_t append(std::vector<Entry>& table, std::type_identity_t<Entry> entry) {
    table.push_back(std::move(entry));
    return static_cast<std::uint32_t>(table.size() - 1);
}

} // namespace hibana
