#pragma once

#include <hibana/core/concat.hpp>
#include <hibana/core/pinned.hpp>
#include <hibana/text/text_block.hpp>

#include <deque>

namespace hibana {

/// Quick output on the screen, over everything else and across scenes. It fills from the top left, and then scrolls.
class Console : Pinned {
public:
    /// Older prints are forgotten.
    static constexpr std::size_t mostPrints = 256;

    /// For the host.
    explicit Console(Typesetter& typesetter);
    ~Console();

    /// Adds a line of plain text, joined as `concat` joins it.
    void print(const auto&... parts) { add(concat(parts...)); }
    void clear();

    /// That of all its lines.
    [[nodiscard]] const TextStyle& style() const { return style_; }
    /// For what is printed from now on. By default it is white with a black outline.
    void setStyle(const TextStyle& style);

    /// For the host.
    void draw(RenderQueue& queue);

private:
    void add(std::string_view text);

    Typesetter& typesetter_;
    TextStyle style_{.outline = {.width = 1}};
    std::deque<TextBlock> prints_;
};

} // namespace hibana
