#pragma once

#include "render/command_runner.hpp"
#include "render/shelf_packer.hpp"

#include <hibana/render/texture.hpp>

namespace hibana {

/// Owns where textures live on the GPU. Small ones share the layers of one array, so they batch together.
class TextureStore : Pinned {
public:
    static constexpr int largestPackedSide = 512;

    explicit TextureStore(CommandRunner& runner);

    [[nodiscard]] Texture create(const Image& image);
    /// Throws if the texture is another store's.
    [[nodiscard]] detail::Paint paintOf(const Texture& texture) const;
    /// Frees the space of textures whose last handle has gone.
    void collect();

    [[nodiscard]] std::size_t pageCount() const { return pages_.size(); }

private:
    struct Place;
    struct Data;
    struct Returns;

    [[nodiscard]] std::optional<Place> placeOnPage(Vec2i size);
    [[nodiscard]] bool addPage();

    CommandRunner& runner_;
    int pageSide_;
    std::vector<ShelfPacker> pages_;
    detail::GpuTexture pageArray_{};
    std::shared_ptr<Returns> returns_;
};

} // namespace hibana
