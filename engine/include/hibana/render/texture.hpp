#pragma once

#include <hibana/core/vec2.hpp>

#include <cstdint>
#include <memory>

namespace hibana {

namespace detail {
/// The part of a texture that drawing reads for every sprite.
struct TextureHeader {
    static constexpr std::uint32_t noPaint = 0xFFFFFFFF;

    Vec2 size{};
    /// Its entry in the paint table of the frame being filled.
    std::uint32_t paint = noPaint;
};
} // namespace detail

/// A shared handle to an image that an app can draw. It may outlive that app, but no other app can draw it.
class Texture {
public:
    /// An empty handle, which draws nothing.
    Texture() = default;

    explicit operator bool() const { return data_ != nullptr; }
    /// In pixels; zero for an empty handle.
    [[nodiscard]] Vec2 size() const { return data_ ? data_->size : Vec2{}; }
    /// How many handles share the texture.
    [[nodiscard]] long useCount() const { return data_.use_count(); }

    bool operator==(const Texture&) const = default;

private:
    friend class RenderQueue;
    friend class TextureStore;

    std::shared_ptr<detail::TextureHeader> data_;
};

} // namespace hibana
