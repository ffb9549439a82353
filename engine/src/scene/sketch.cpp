#include "scene/sketch.hpp"

namespace hibana {

void Sketch::Sheet::clear() {
    texts.erase(texts.begin() + static_cast<std::ptrdiff_t>(std::exchange(textCount, 0)), texts.end());
    marks.clear();
    shapes.clear();
    textures.clear();
}

void Sketch::Sheet::draw(RenderQueue& queue) {
    auto shape = shapes.cbegin();
    auto text = texts.begin();
    auto nextTexture = textures.cbegin();
    for (const Mark& mark : marks) {
        queue.beginGroup({.layer = mark.layer, .zIndex = mark.zIndex, .y = mark.y});
        if (mark.kind == Kind::Shape) {
            drawShape(queue, *shape++, mark.transform);
        } else if (mark.kind == Kind::Text) {
            text->draw(queue, mark.transform.translated(-text->style().align * text->size()));
            ++text;
        } else {
            nextTexture += mark.kind == Kind::Sprite ? 1 : 0;
            const Texture& texture = *(nextTexture - 1);
            queue.drawInPixels(texture, queue.toPixels(mark.transform.scaled(texture.size())), mark.color);
        }
    }
}

void Sketch::beginLateUpdate() {
    late_.clear();
    current_ = &late_;
}

void Sketch::freeze() {
    if (frozen_.marks.empty()) {
        std::swap(frozen_, frame_);
    }
}

void Sketch::draw(RenderQueue& queue) {
    for (Sheet* sheet : {&step_, &frozen_, &frame_, &late_, &drawing_}) {
        sheet->draw(queue);
    }
    frame_.clear();
    drawing_.clear();
    current_ = &frame_;
    drawn_ = true;
}

void Sketch::endFrame() {
    if (!std::exchange(drawn_, false)) {
        frame_.clear();
        drawing_.clear();
    }
}

} // namespace hibana
