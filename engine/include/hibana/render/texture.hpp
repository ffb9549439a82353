#pragma once

#include <hibana/core/rect.hpp>

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>

namespace hibana {

/// How a texture is enlarged: blended, or as hard squares.
enum class Filter : std::uint8_t { Linear, Nearest };
/// What lies past a texture's edges.
enum class Wrap : std::uint8_t { Clamp, Repeat, Mirror };

/// How a texture is sampled. They are fixed when it is made.
struct TextureOptions {
    /// By default `Linear`, or `Nearest` in a pixel art app.
    std::optional<Filter> filter{};
    Wrap wrap = Wrap::Clamp;
    /// Keeps a texture smooth when it is drawn much smaller. It then shares no draw call with other textures.
    bool mipmaps = false;

    bool operator==(const TextureOptions&) const = default;
};

namespace detail {

/// A part of an image, in its pixels.
struct TextureArea {
    Rect shown{};
    /// The whole pixels that sampling may touch. Where `shown` reaches past them, they are wrapped.
    Rect window{};

    [[nodiscard]] TextureArea part(const Rect& region) const;
    bool operator==(const TextureArea&) const = default;
};

/// What a `Texture` points at.
struct TextureHeader {
    /// `paint` is its entry in the paint table, for as long as the queue's state has this stamp. 0 between frames.
    std::uint64_t stamp = 0;
    std::uint32_t paint = 0;
    TextureArea area{};
    /// Null unless this is a region.
    std::shared_ptr<TextureHeader> whole{};
};

} // namespace detail

/// A shared handle to an image that an app can draw, or to a region of one. It may outlive that app, but no other app
/// can draw it.
class Texture {
public:
    /// An empty handle, which draws nothing.
    Texture() = default;

    explicit operator bool() const { return data_ != nullptr; }
    /// In pixels; zero for an empty handle.
    [[nodiscard]] Vec2 size() const { return data_ ? data_->area.shown.size : Vec2{}; }
    /// How many handles share the texture.
    [[nodiscard]] long useCount() const { return data_.use_count(); }

    /// A part of this texture, which draws as if it were a texture of its own: nothing around it bleeds in. A region
    /// that reaches past the edges is filled by the wrap mode. Throws if its size is negative or it is not finite.
    [[nodiscard]] Texture region(const Rect& region) const;
    /// The texture that a region was cut from.
    [[nodiscard]] Texture whole() const;

    /// Equal when both show the same part of the same texture.
    bool operator==(const Texture& other) const;

private:
    friend class RenderQueue;
    friend class SpriteAtlas;
    friend class TextureStore;

    std::shared_ptr<detail::TextureHeader> data_;
};

/// A texture that can be drawn into. `Renderer::createTarget` makes one.
class RenderTarget : public Texture {};

} // namespace hibana
