#include "render/texture_store.hpp"

#include "render/command_runner.hpp"
#include "render/texels.hpp"

#include <hibana/core/error.hpp>

#include <algorithm>
#include <bit>

namespace hibana {
namespace {

constexpr int preferredPageSide = 2048;
constexpr std::size_t mostPages = 32;
/// A packed texture is wrapped this far past its edges, so filtering never reaches a neighbour.
constexpr int pageGutter = 1;

/// The pixels of its whole texture that a handle shows. Throws unless it shows exactly those.
RectI pixelsOf(const detail::TextureArea& area, const Rect& whole, const char* doing) {
    if (area.shown != area.window || whole.united(area.window) != whole) {
        throw Error("cannot ", doing, " a region that is not whole pixels inside its texture");
    }
    return {area.window.location, area.window.size};
}

} // namespace

struct TextureStore::Data : detail::TextureHeader {
    Data(std::shared_ptr<ReturnBox<Place>> returns, const Place& given, const TextureOptions& chosen)
        : place(std::move(returns), given), options(chosen) {
        area.shown.size = area.window.size = given.area.size;
    }

    ReturnBox<Place>::Loan place;
    TextureOptions options;
    /// False for a target, because passes draw into the whole of a texture.
    bool mayPack = true;
};

TextureStore::TextureStore(CommandRunner& runner)
    : runner_(runner), pageSide_(std::min(preferredPageSide, runner.largestTextureSide())) {}

Texture TextureStore::create(const Image& image, const TextureOptions& options) {
    Texture texture;
    texture.data_ = allocate(image.size(), options, true);
    update(texture, image, {});
    return texture;
}

RenderTarget TextureStore::createTarget(Vec2i size, const TextureOptions& options) {
    Image::checkSize(size);
    RenderTarget target;
    target.data_ = allocate(size, options, false);
    return target;
}

std::shared_ptr<TextureStore::Data> TextureStore::allocate(Vec2i size, const TextureOptions& options, bool mayPack) {
    const int side = std::max(size.x, size.y);
    if (std::min(size.x, size.y) < 1) {
        throw Error("a texture needs pixels, but its size is ", size.x, "x", size.y);
    }
    if (const int limit = std::min(runner_.largestTextureSide(), Image::largestSide); side > limit) {
        throw Error("a texture of ", size.x, "x", size.y, " is past the limit of ", limit,
                    " pixels a side with this graphics driver");
    }
    collect();
    const bool isSmall = size.y <= largestPackedSide && size.x <= pageSide_ - 2 * pageGutter &&
                         size.x * size.y <= largestPackedSide * largestPackedSide;
    std::optional<Place> place = mayPack && !options.mipmaps && isSmall ? placeOnPage(size) : std::nullopt;
    if (!place) {
        place = {.texture = runner_.createTexture({size, options.wrap == Wrap::Repeat, options.mipmaps}),
                 .area = {{}, size}};
    }
    auto data = std::make_shared<Data>(
        returns_, *place, TextureOptions{options.filter.value_or(defaultFilter_), options.wrap, options.mipmaps});
    data->mayPack = mayPack;
    return data;
}

std::optional<TextureStore::Place> TextureStore::placeOnPage(Vec2i size) {
    for (std::size_t page = 0; page < pages_.size() || addPage(); ++page) {
        if (const auto corner = pages_[page].allocate(size + 2 * pageGutter)) {
            return Place{pageArray_, static_cast<int>(page), {*corner + pageGutter, size}, pageGutter};
        }
    }
    return std::nullopt;
}

bool TextureStore::addPage() {
    const std::size_t count = pages_.size();
    if (count == mostPages) {
        return false;
    }
    if (count == 0) {
        pageArray_ = runner_.createTexture({Vec2i(pageSide_)});
    } else if (std::has_single_bit(count)) {
        runner_.growTexture(pageArray_, static_cast<int>(2 * count));
    }
    pages_.emplace_back(pageSide_);
    return true;
}

TextureStore::Data& TextureStore::dataOf(const Texture& texture) const {
    if (!texture) {
        throw Error("an empty Texture or RenderTarget was used");
    }
    auto& data = static_cast<Data&>(texture.data_->whole ? *texture.data_->whole : *texture.data_);
    if (!data.place.isFrom(*returns_)) {
        throw Error("a texture of another app was used; load it again through this app's assets()");
    }
    return data;
}

void TextureStore::update(const Texture& texture, const Image& image, Vec2i corner) {
    const Data& data = dataOf(texture);
    const RectI room = pixelsOf(texture.data_->area, data.area.window, "update");
    const Vec2i spare = room.size - image.size();
    if (corner.x < 0 || corner.y < 0 || corner.x > spare.x || corner.y > spare.y) {
        throw Error("an image of ", image.width(), "x", image.height(), " at ", corner.x, ",", corner.y,
                    " does not fit in a texture of ", room.size.x, "x", room.size.y);
    }
    const Place& place = data.place.get();
    for (const TexelPatch& patch :
         patchesOf(image, room.location + corner, {place.area.size, place.gutter, data.options.wrap == Wrap::Repeat})) {
        runner_.upload(place.texture, place.layer, place.area.location + patch.corner, patch.texels);
    }
}

void TextureStore::replace(const Texture& texture, const Image& image) {
    Data& old = dataOf(texture);
    Texture fresh;
    fresh.data_ = allocate(image.size(), old.options, old.mayPack);
    update(fresh, image, {});
    old.place.swap(dataOf(fresh).place);
    old.area = dataOf(fresh).area;
}

Texture TextureStore::page(std::size_t index) const {
    if (index >= pages_.size()) {
        throw Error("there is no texture page ", index, " of ", pages_.size());
    }
    Texture texture;
    texture.data_ = std::make_shared<Data>(
        returns_,
        Place{
            .texture = pageArray_, .layer = static_cast<int>(index), .area = {{}, Vec2i(pageSide_)}, .borrowed = true},
        TextureOptions{Filter::Linear});
    return texture;
}

Image TextureStore::read(const Texture& texture) const {
    const Data& data = dataOf(texture);
    const Place& place = data.place.get();
    const RectI part = pixelsOf(texture.data_->area, data.area.window, "read");
    return straightened(runner_.read(place.texture, place.layer, {place.area.location + part.location, part.size}));
}

TextureBinding TextureStore::bindingOf(const Texture& texture, Reach reach, const Rect* region) const {
    const Data& data = dataOf(texture);
    const Place& place = data.place.get();
    detail::TextureArea area = region != nullptr ? texture.data_->area.part(*region) : texture.data_->area;
    if (area.window.end().x > data.area.window.size.x || area.window.end().y > data.area.window.size.y) {
        area.window = data.area.window; // It was cut before the texture was replaced with a smaller one.
    }
    const Vec2 origin = place.area.location;
    const Vec2 low = origin + area.shown.location;
    const glm::vec<2, std::uint16_t> windowLow = origin + area.window.location;
    const glm::vec<2, std::uint16_t> windowHigh = origin + area.window.end();
    Paint paint{.geometry = {low.x, low.y, low.x + area.shown.size.x, low.y + area.shown.size.y},
                .layer = static_cast<std::uint8_t>(place.layer),
                .windowOrBorder = {windowLow.x, windowLow.y, windowHigh.x, windowHigh.y}};

    const TextureOptions& options = data.options;
    paint.addFlags(options.filter == Filter::Nearest ? paintFlag::nearest : 0);
    paint.addFlags(options.mipmaps ? paintFlag::mipmapped : 0);
    const bool wraps = reach == Reach::Anywhere || area.shown.united(area.window) != area.window;
    if (wraps && options.wrap != Wrap::Clamp) {
        paint.addFlags(options.wrap == Wrap::Repeat ? paintFlag::repeat : paintFlag::mirror);
    }
    // The gutter, or the sampler, takes care of a whole texture's edges.
    const auto confines = [&](int axis) {
        return area.window.size[axis] != data.area.window.size[axis] || (wraps && options.wrap != Wrap::Repeat);
    };
    paint.addFlags((confines(0) ? paintFlag::confinedX : 0) | (confines(1) ? paintFlag::confinedY : 0));
    return {place.texture, paint};
}

void TextureStore::collect() {
    returns_->empty([this](const Place& place) {
        if (place.gutter > 0) {
            pages_[static_cast<std::size_t>(place.layer)].release(place.area.location - place.gutter,
                                                                  place.area.size + 2 * place.gutter);
        } else if (!place.borrowed) {
            runner_.destroyTexture(place.texture);
        }
    });
}

} // namespace hibana
