#include <hibana/render/render_queue.hpp>
#include <hibana/text/console.hpp>

#include <algorithm>

namespace hibana {

Console::Console(Typesetter& typesetter) : typesetter_(typesetter) {}

Console::~Console() = default;

void Console::clear() { prints_.clear(); }

void Console::setStyle(const TextStyle& style) { style_ = TextBlock(typesetter_, {}, style).style(); }

void Console::add(std::string_view text) {
    prints_.emplace_back(typesetter_, text, style_);
    if (prints_.size() > mostPrints) {
        prints_.pop_front();
    }
}

void Console::draw(RenderQueue& queue) {
    constexpr float margin = 6;
    const Vec2 room = queue.screenSize() - 2 * margin;
    if (prints_.empty() || room.x <= 0) {
        return;
    }
    // Only the prints that show are laid out.
    auto first = prints_.end();
    float height = 0;
    while (first != prints_.begin() && height < room.y) {
        (--first)->setBox({room.x, 0});
        height += first->size().y;
    }
    queue.beginScene({});
    Vec2 corner{margin, margin + std::min(room.y - height, 0.f)};
    for (; first != prints_.end(); ++first) {
        first->draw(queue, {.origin = corner});
        corner.y += first->size().y;
    }
}

} // namespace hibana
