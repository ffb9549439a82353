#pragma once

#include "render/paint.hpp"
#include "render/return_box.hpp"
#include "render/shelf_packer.hpp"

#include <hibana/render/image.hpp>
#include <hibana/render/texture.hpp>

namespace hibana {

class CommandRunner;

/// Owns where textures live on the GPU. Small ones share the layers of one array, so they batch together.
class TextureStore : Pinned {
public:
    /// A wider one is packed too, if it has no more pixels than this square.
    static constexpr int largestPackedSide = 512;

    /// Whether a shader may sample outside the part that is shown.
    enum class Reach : std::uint8_t { Shown, Anywhere };

    explicit TextureStore(CommandRunner& runner);

    void setDefaultFilter(Filter filter) { defaultFilter_ = filter; }

    [[nodiscard]] Texture create(const Image& image, const TextureOptions& options);
    /// Its contents are undefined.
    [[nodiscard]] RenderTarget createTarget(Vec2i size, const TextureOptions& options);
    // Those below throw if the texture is empty or another store's.
    void update(const Texture& texture, const Image& image, Vec2i corner);
    /// Gives the whole texture these pixels and their size. If it throws, nothing has changed.
    void replace(const Texture& texture, const Image& image);
    [[nodiscard]] Image read(const Texture& texture) const;
    /// For the whole handle, or for a `region` of it.
    [[nodiscard]] TextureBinding bindingOf(const Texture& texture, Reach reach, const Rect* region = nullptr) const;

    /// Frees the space of textures whose last handle has gone.
    void collect();
    [[nodiscard]] std::size_t pageCount() const { return pages_.size(); }
    /// A handle that shows a whole page.
    [[nodiscard]] Texture page(std::size_t index) const;
    /// A new number for `TextureHeader::stamp`.
    [[nodiscard]] std::uint64_t nextStamp() { return ++stamp_; }

private:
    struct Place {
        GpuTexture texture{};
        int layer = 0;
        /// Without the gutter.
        RectI area{};
        /// 0 unless it is on a shared page.
        int gutter = 0;
        /// It only looks at what others own.
        bool borrowed = false;
    };
    struct Data;

    [[nodiscard]] std::shared_ptr<Data> allocate(Vec2i size, const TextureOptions& options, bool mayPack);
    [[nodiscard]] std::optional<Place> placeOnPage(Vec2i size);
    [[nodiscard]] bool addPage();
    [[nodiscard]] Data& dataOf(const Texture& texture) const;

    CommandRunner& runner_;
    int pageSide_;
    std::vector<ShelfPacker> pages_;
    GpuTexture pageArray_{};
    Filter defaultFilter_ = Filter::Linear;
    std::uint64_t stamp_ = 0;
    std::shared_ptr<ReturnBox<Place>> returns_ = std::make_shared<ReturnBox<Place>>();
};

} // namespace hibana
