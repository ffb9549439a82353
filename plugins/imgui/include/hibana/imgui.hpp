#pragma once

// Dear ImGui for a game's tools, and an inspector made with it. Include <imgui.h> yourself to make windows.

#include <hibana/imgui/imgui_plugin.hpp>
#include <hibana/imgui/inspector.hpp>
