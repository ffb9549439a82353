#include "render/texture_store.hpp"

#include <hibana/core/error.hpp>
#include <hibana/render/render_queue.hpp>

#include <glm/common.hpp>

#include <algorithm>

namespace hibana {
namespace {

constexpr unsigned sceneShift = 50;
constexpr std::uint64_t mostScenes = 1U << (64 - sceneShift);

} // namespace

void RenderQueue::open(Vec2 screenSize, float pixelRatio) {
    halfScreen_ = screenSize * 0.5f;
    pixelRatio_ = pixelRatio;
    room_ = list_.quads.size();
    sceneBits_ = 0;
    open_ = true;
}

const detail::DrawList& RenderQueue::close() {
    endRun();
    room_ = list_.count;
    open_ = false;
    return list_;
}

void RenderQueue::reset() {
    for (const Texture& texture : textures_) {
        texture.data_->paint = detail::TextureHeader::noPaint;
    }
    textures_.clear();
    list_.runs.clear();
    list_.paints.clear();
    list_.count = room_ = runStart_ = 0;
    band_ = noBand;
    open_ = false;
}

void RenderQueue::beginScene(const View& view) {
    if (band_ != noBand) {
        if ((sceneBits_ >> sceneShift) + 1 == mostScenes) {
            throw Error("more than ", mostScenes, " scenes are visible; pop the overlays that are done");
        }
        sceneBits_ += std::uint64_t{1} << sceneShift;
    }
    sceneView_ = view;
    sceneViewMoves_ = view != View{};
    beginGroup({});
}

void RenderQueue::beginRun(detail::Band band, Layer layer) {
    requireOpen();
    endRun();
    band_ = band;
    layer_ = layer;
    ascending_ = true;
    viewMoves_ = sceneViewMoves_ && !layer.screenSpace;
}

void RenderQueue::endRun() {
    if (list_.count > runStart_) {
        list_.runs.push_back({band_, runStart_, ascending_});
        runStart_ = static_cast<std::uint32_t>(list_.count);
    }
}

DrawKey RenderQueue::key() const {
    const auto y = static_cast<std::uint32_t>(band_.minor >> 2U);
    return {.scene = static_cast<int>(sceneBits_ >> sceneShift),
            .layer = layer_,
            .zIndex = static_cast<int>(static_cast<std::uint32_t>(band_.major) ^ signBit),
            .y = std::bit_cast<float>((y & signBit) != 0 ? y ^ signBit : ~y),
            .source = static_cast<DrawSource>(band_.minor & 3U),
            .order = order_};
}

void RenderQueue::drawBox(const BoxStyle& style, const Affine& transform, Vec2 size, float opacity) {
    const Affine shape = onScreen(transform, size);
    if (!isVisible(shape) || !shape.inverse()) {
        return;
    }
    const Vec2 extent = glm::abs(size);
    const auto fitted = [half = std::min(extent.x, extent.y) / 2](float length) {
        return length > 0 ? std::min(length, half) : 0;
    };
    push(shape, style.fill.faded(opacity), static_cast<std::uint32_t>(list_.paints.size()));
    list_.paints.push_back({.geometry = {extent.x, extent.y, fitted(style.cornerRadius), fitted(style.borderWidth)},
                            .kind = detail::PaintKind::Box,
                            .border = style.border.faded(opacity).bytes()});
}

std::uint32_t RenderQueue::addPaint(const Texture& texture) {
    requireOpen();
    list_.paints.push_back(store_.paintOf(texture));
    textures_.push_back(texture);
    return texture.data_->paint = static_cast<std::uint32_t>(list_.paints.size() - 1);
}

void RenderQueue::makeRoom() {
    requireOpen();
    constexpr std::size_t firstRoom = 1024;
    const std::size_t room = std::max(firstRoom, 2 * room_);
    list_.orders.resize(room);
    list_.quads.resize(room);
    room_ = room;
}

void RenderQueue::requireOpen() const {
    if (!open_) {
        throw Error("the RenderQueue is open only in the render phase; draw in Node::onDraw, Renderable::onRender "
                    "or a system of the Render schedule");
    }
}

} // namespace hibana
