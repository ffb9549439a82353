#include "scene/sketch.hpp"

#include <hibana/scene/painter.hpp>

namespace hibana {

void Painter::shape(Shape shape, const Transform& transform) const {
    Sketch::Sheet& sheet = sketch_->currentSheet();
    const Affine place = transform.affine();
    const Rect box = layer_.ySorted ? boundsOf(shape) : Rect{};
    sheet.marks.push_back(
        {layer_, zIndex_, place.translated(box.location).bounds(box.size).end().y, place, {}, Sketch::Kind::Shape});
    sheet.shapes.push_back(std::move(shape));
}

void Painter::sprite(const Texture& texture, const Transform& transform, Color tint, Vec2 pivot) const {
    Sketch::Sheet& sheet = sketch_->currentSheet();
    const bool repeated = !sheet.textures.empty() && sheet.textures.back() == texture;
    sheet.marks.push_back({layer_, zIndex_, transform.location.y,
                           transform.affine().translated(-pivot * texture.size()), tint.bytes(),
                           repeated ? Sketch::Kind::SameSprite : Sketch::Kind::Sprite});
    if (!repeated) {
        sheet.textures.push_back(texture);
    }
}

void Painter::text(std::string_view text, Vec2 location, const TextStyle& style, TextFormat format) const {
    Sketch::Sheet& sheet = sketch_->currentSheet();
    if (sheet.textCount == sheet.texts.size()) {
        sheet.texts.emplace_back(sketch_->typesetter());
    }
    TextBlock& block = sheet.texts[sheet.textCount];
    block.setStyle(style);
    block.setText(text, format);
    ++sheet.textCount;
    sheet.marks.push_back({layer_, zIndex_, location.y, {.origin = location}, {}, Sketch::Kind::Text});
}

} // namespace hibana
