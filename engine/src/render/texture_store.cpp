#include "render/texture_store.hpp"

#include <hibana/core/error.hpp>

#include <algorithm>
#include <bit>
#include <mutex>

namespace hibana {
namespace {

constexpr int preferredPageSide = 2048;
constexpr std::size_t mostPages = 32;
/// A packed texture repeats its edge this far, so filtering never reaches a neighbour.
constexpr int pageGutter = 1;

Rgba premultiplied(Rgba pixel) {
    const auto scaled = [alpha = pixel.a](std::uint8_t channel) {
        return static_cast<std::uint8_t>((channel * alpha + 127) / 255);
    };
    return {scaled(pixel.r), scaled(pixel.g), scaled(pixel.b), pixel.a};
}

/// The image premultiplied, with its edge pixels repeated `gutter` times on every side.
Image prepare(const Image& image, int gutter) {
    Image prepared(image.size() + 2 * gutter);
    for (int y = 0; y < prepared.height(); ++y) {
        const Rgba* from = &image.at(0, std::clamp(y - gutter, 0, image.height() - 1));
        Rgba* to = &prepared.at(gutter, y);
        Rgba* end = std::transform(from, from + image.width(), to, premultiplied);
        std::fill_n(to - gutter, gutter, *to);
        std::fill_n(end, gutter, *(end - 1));
    }
    return prepared;
}

} // namespace

struct TextureStore::Place {
    detail::GpuTexture texture{};
    bool packed = false;
    int layer = 0;
    /// Gutter included.
    Vec2i corner{};
    Vec2i size{};
};

/// Where handles hand their space back. They may do so on any thread, and after the app has gone, so no handle
/// ever calls the graphics API.
struct TextureStore::Returns {
    std::mutex mutex;
    std::vector<Place> places;
};

struct TextureStore::Data : detail::TextureHeader, Pinned {
    ~Data() {
        const std::scoped_lock lock(returns->mutex);
        returns->places.push_back(place);
    }

    Place place;
    std::shared_ptr<Returns> returns;
};

TextureStore::TextureStore(CommandRunner& runner)
    : runner_(runner), pageSide_(std::min(preferredPageSide, runner.largestTextureSide())),
      returns_(std::make_shared<Returns>()) {}

Texture TextureStore::create(const Image& image) {
    const Vec2i size = image.size();
    const int side = std::max(size.x, size.y);
    if (side == 0) {
        throw Error("a texture needs an image with pixels");
    }
    if (side > runner_.largestTextureSide()) {
        throw Error("an image of ", size.x, "x", size.y, " is past this graphics driver's limit of ",
                    runner_.largestTextureSide(), " pixels a side");
    }
    collect();
    const std::optional<Place> onPage = side <= largestPackedSide ? placeOnPage(size + 2 * pageGutter) : std::nullopt;
    const Place place = onPage ? *onPage : Place{.texture = runner_.createTexture(size), .size = size};

    auto data = std::make_shared<Data>();
    data->size = size;
    data->place = place;
    data->returns = returns_;
    runner_.upload(place.texture, place.layer, place.corner, prepare(image, place.packed ? pageGutter : 0));
    Texture texture;
    texture.data_ = std::move(data);
    return texture;
}

std::optional<TextureStore::Place> TextureStore::placeOnPage(Vec2i size) {
    for (std::size_t page = 0; page < pages_.size() || addPage(); ++page) {
        if (const auto corner = pages_[page].allocate(size)) {
            return Place{pageArray_, true, static_cast<int>(page), *corner, size};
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
        pageArray_ = runner_.createTexture(Vec2i(pageSide_));
    } else if (std::has_single_bit(count)) {
        runner_.growTexture(pageArray_, static_cast<int>(2 * count));
    }
    pages_.emplace_back(pageSide_);
    return true;
}

detail::Paint TextureStore::paintOf(const Texture& texture) const {
    const auto& data = static_cast<const Data&>(*texture.data_);
    if (data.returns != returns_) {
        throw Error("a texture of another app was drawn; load it again through this app's assets()");
    }
    const Place& place = data.place;
    const Vec2 first = place.packed ? Vec2(place.corner + pageGutter) / static_cast<float>(pageSide_) : Vec2(0);
    const Vec2 last = place.packed ? first + data.size / static_cast<float>(pageSide_) : Vec2(1);
    return {.geometry = {first.x, first.y, last.x, last.y},
            .layer = static_cast<std::uint32_t>(place.layer),
            .texture = place.texture};
}

void TextureStore::collect() {
    const std::scoped_lock lock(returns_->mutex);
    for (; !returns_->places.empty(); returns_->places.pop_back()) {
        if (const Place& place = returns_->places.back(); place.packed) {
            pages_[static_cast<std::size_t>(place.layer)].release(place.corner, place.size);
        } else {
            runner_.destroyTexture(place.texture);
        }
    }
}

} // namespace hibana
