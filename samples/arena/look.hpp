#pragma once

#include <hibana/hibana.hpp>
#include <hibana/ui.hpp>

#include <string>

namespace arena {

using namespace hibana;

constexpr Vec2 middle{0.5f, 0.5f};

namespace ink {
constexpr Color night = Color::hex(0x090B1A);
constexpr Color cream = Color::hex(0xFFF3DC);
constexpr Color mist = Color::hex(0xA3ABD6);
constexpr Color gold = Color::hex(0xFFC857);
constexpr Color ember = Color::hex(0xFF7438);
constexpr Color dew = Color::hex(0x5FE8D8);
} // namespace ink

namespace layers {
constexpr Layer ground = Layer::world(-2);
constexpr Layer pickups = Layer::world(-1);
constexpr Layer creatures{.order = 0, .ySorted = true};
constexpr Layer darkness = Layer::world(1);
constexpr Layer fire = Layer::world(2);
constexpr Layer numbers = Layer::world(3);
} // namespace layers

Theme nightTheme();

/// Bold and outlined, so that it can be read over anything.
TextStyle lettering(float size, Color color = ink::cream);

NodeRef<Text> addText(Node& parent, std::string_view text, const TextStyle& style, Vec2 location, Vec2 pivot = middle);

/// As "2:05".
std::string clockText(int seconds);

} // namespace arena
