#include <hibana/core/error.hpp>
#include <hibana/render/texture.hpp>

#include <algorithm>

namespace hibana {

detail::TextureArea detail::TextureArea::part(const Rect& region) const {
    TextureArea inner{{shown.location + region.location, region.size}, window};
    for (int axis = 0; axis < 2; ++axis) {
        const float low = std::floor(inner.shown.location[axis]);
        const float high = std::max(std::ceil(inner.shown.end()[axis]), low + 1);
        if (low >= window.location[axis] && high <= window.end()[axis]) {
            inner.window.location[axis] = low;
            inner.window.size[axis] = high - low;
        }
    }
    return inner;
}

Texture Texture::region(const Rect& region) const {
    if (!isFinite(region.end()) || region.size.x < 0 || region.size.y < 0) {
        throw Error("a texture region must be finite and not of negative size, but it is ", region.size.x, "x",
                    region.size.y, " at ", region.location.x, ",", region.location.y, "; to mirror, use a flip");
    }
    Texture part;
    if (data_) {
        part.data_ = std::make_shared<detail::TextureHeader>(
            detail::TextureHeader{.area = data_->area.part(region), .whole = whole().data_});
    }
    return part;
}

Texture Texture::whole() const {
    Texture texture;
    texture.data_ = data_ && data_->whole ? data_->whole : data_;
    return texture;
}

bool Texture::operator==(const Texture& other) const {
    return data_ == other.data_ ||
           (data_ && other.data_ && data_->area == other.data_->area && whole().data_ == other.whole().data_);
}

} // namespace hibana
