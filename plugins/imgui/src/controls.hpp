#pragma once

#include <hibana/core/function_ref.hpp>
#include <hibana/core/transform.hpp>
#include <hibana/core/type_id.hpp>

// What several of the inspector's panels show. Names are never given to ImGui as labels, in which "##" has a meaning.

namespace hibana::imgui {

void showText(std::string_view text);
/// Without `hibana::`.
[[nodiscard]] std::string shortName(TypeId type);
/// A selectable line, within the current id. Returns whether it was clicked.
bool showChoice(std::string_view text, bool selected);
/// Calls `showRow` for those of `count` one-line rows that are in sight.
void showRows(std::size_t count, FunctionRef<void(std::size_t)> showRow);
/// The same in a scrolling box that takes the top half of the room that is left.
void showList(std::size_t count, FunctionRef<void(std::size_t)> showRow);

/// These return whether the value was changed.
bool editPoint(const char* label, Vec2& point, float speed);
bool editTransform(Transform& transform);

} // namespace hibana::imgui
