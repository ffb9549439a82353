#include "render/gpu_resources.hpp"
#include "render/quad_writer.hpp"

#include <hibana/core/error.hpp>

#include <algorithm>

namespace hibana {
namespace {

constexpr unsigned sceneShift = 50;
constexpr std::uint64_t mostScenes = 1U << (64 - sceneShift);

} // namespace

RenderQueue::RenderQueue(GpuResources& gpu) : gpu_(gpu), tables_(std::make_unique<FrameTables>()) {}

RenderQueue::~RenderQueue() = default;

void RenderQueue::open(Vec2 screenSize, float pixelRatio, Vec2i pixelSize) {
    screenSize_ = screenSize;
    pixelRatio_ = pixelRatio;
    room_ = list_.quads.size();
    sceneBits_ = 0;
    scene_ = {};
    open_ = true;
    tables_->passes.emplace_back();
    tables_->settings.emplace_back();
    tables_->scopes.push_back({.bounds = {{}, pixelSize}, .stamp = gpu_.textures.nextStamp()});
    enter({});
}

const detail::DrawList& RenderQueue::close() {
    endRun();
    room_ = list_.count;
    open_ = false;
    return list_;
}

void RenderQueue::reset() {
    FrameTables& tables = *tables_;
    for (const Texture& texture : tables.textures) {
        texture.data_->stamp = 0;
    }
    [](auto&... table) { (table.clear(), ...); }(list_.runs, tables.paints, tables.needs, tables.settings,
                                                 tables.scopes, tables.clips, tables.passes, tables.commands,
                                                 tables.textures, tables.materials);
    tables.finish = {};
    list_.count = room_ = runStart_ = 0;
    band_ = noBand;
    scene_ = {};
    open_ = false;
}

void RenderQueue::beginScene(const SceneView& scene) {
    if (band_ != noBand) {
        if ((sceneBits_ >> sceneShift) + 1 == mostScenes) {
            throw Error("more than ", mostScenes, " scenes are visible; pop the overlays that are done");
        }
        sceneBits_ += std::uint64_t{1} << sceneShift;
    }
    scene_ = scene;
    beginGroup({});
    chooseView();
}

void RenderQueue::beginRun(detail::Band band, Layer layer) {
    requireOpen();
    endRun();
    band_ = band;
    ascending_ = true;
    if (std::exchange(layer_, layer) != layer) {
        chooseView();
    }
}

void RenderQueue::endRun() {
    if (list_.count > runStart_) {
        list_.runs.push_back({band_, runStart_, ascending_});
        runStart_ = static_cast<std::uint32_t>(list_.count);
    }
}

View RenderQueue::view() const {
    if (layer_.screenSpace) {
        return {};
    }
    const auto own = std::ranges::equal_range(scene_.parallax, layer_.order, {}, &LayerView::order);
    return own.empty() ? scene_.world : own.front().view;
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

[[gnu::flatten]] void RenderQueue::drawBox(const BoxStyle& style, const Affine& transform, Vec2 size, float opacity) {
    const Affine shape = toPixels(transform.scaled(size));
    if (!reachesTarget(shape) || !std::isnormal(cross(shape.axisX, shape.axisY))) {
        return;
    }
    const std::uint32_t index = QuadWriter(*this).addBlankPaint(paintFlag::shape);
    Paint& paint = tables_->paints[index];
    paint.geometry = {std::abs(size.x), std::abs(size.y), fittedToBox(style.cornerRadius, size),
                      fittedToBox(style.borderWidth, size)};
    if (style.borderWidth > 0) {
        const Rgba border = style.border.faded(opacity).bytes();
        paint.windowOrBorder = {border.r, border.g, border.b, border.a};
    }
    push(shape, style.fill.faded(opacity).bytes(), index);
}

void RenderQueue::submitErased(TypeId type, std::shared_ptr<const void> command, const Affine& transform) {
    const auto runner = gpu_.commandRunners.find(type);
    if (runner == gpu_.commandRunners.end()) {
        throw Error("the command ", typeName(type), " has no runner; call Renderer::setRunner<", typeName(type),
                    "> first");
    }
    const std::uint32_t paint = QuadWriter(*this).addPaint(Paint{});
    std::uint32_t& settings = tables_->needs[paint].settings;
    settings = append(tables_->settings, {.pass = tables_->settings[settings].pass,
                                          .command = append(tables_->commands, {runner->second, std::move(command)})});
    push(toPixels(transform), {}, paint);
}

void RenderQueue::setShading(const Shading& shading) {
    requireOpen();
    Finish& finish = tables_->finish;
    if (finish.stamp == 0 || finish.scope != scope_ || finish.shading != shading) {
        const std::uint32_t inherited = tables_->scopes[static_cast<std::size_t>(scope_)].settings;
        DrawSettings settings = tables_->settings[inherited];
        settings.multiplies = shading.blend == BlendMode::Multiply;
        if (shading.material) {
            settings.material = tables_->materials.emplace_back(gpu_.shaders.dataOf(shading.material)).get();
        }
        finish = {.shading = shading,
                  .scope = scope_,
                  .stamp = gpu_.textures.nextStamp(),
                  .settings =
                      settings == tables_->settings[inherited] ? inherited : append(tables_->settings, settings),
                  .flags = (shading.flash.a > 0 ? paintFlag::flash : 0) |
                           (shading.blend == BlendMode::Add ? paintFlag::add : 0) |
                           (shading.blend == BlendMode::Opaque ? paintFlag::opaque : 0)};
    }
    stamp_ = finish.stamp;
    shaded_ = true;
}

std::uint32_t RenderQueue::addPaint(const Texture& texture) {
    QuadWriter writer(*this);
    texture.data_->paint = writer.addPaint(writer.bind(texture));
    texture.data_->stamp = stamp_;
    return texture.data_->paint;
}

void RenderQueue::hold(const Texture& texture) {
    if (texture.data_->stamp == 0) {
        tables_->textures.push_back(texture);
        texture.data_->stamp = ~std::uint64_t{0};
    }
}

void RenderQueue::makeRoom() {
    requireOpen();
    // The room is kept for good and is a third of what a sprite weighs, so it grows in small steps.
    const std::size_t room = room_ + std::max<std::size_t>(1024, room_ / 8);
    list_.orders.reserve(room);
    list_.quads.reserve(room);
    list_.orders.resize(room);
    list_.quads.resize(room);
    room_ = room;
}

void RenderQueue::throwClosed() {
    throw Error("the RenderQueue is open only in the render phase; draw in Node::onDraw, Renderable::onRender "
                "or a system of the Render schedule, or from anywhere with the scene's draw()");
}

} // namespace hibana
