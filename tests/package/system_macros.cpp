// The public headers must compile among the macros of windows.h and Xlib, and bring in no library's header but glm's.

// These defend themselves on the platforms that need it.
#include <glm/vec2.hpp>

#include <bits/stdc++.h>

#ifdef _WIN32
#include <windows.h>
#else
// NOLINTBEGIN
#define near
#define far
#define small char
#define interface struct
#define IN
#define OUT
#define OPTIONAL
#define ERROR 0
#define DELETE 0x10000
#define DrawText DrawTextW 0
#define LoadImage LoadImageW 0
#define CreateWindow CreateWindowW 0
#define PlaySound PlaySoundW 0
#define GetObject GetObjectW 0
#define None 0L
#define Bool int
#define Status int
#define Always 2
#define Success 0
#define True 1
#define False 0
#define Above 0
#define Below 1
#define CursorShape 0
#define KeyPress 2
#endif
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
// NOLINTEND

#include <hibana/ecs.hpp>
#include <hibana/ecs_ui.hpp>
#include <hibana/hibana.hpp>
#include <hibana/tiled.hpp>
#include <hibana/ui.hpp>

#if __has_include(<hibana/audio.hpp>)
#include <hibana/audio.hpp>
#endif
#if __has_include(<hibana/imgui.hpp>)
#include <hibana/imgui.hpp>
#endif

#if defined(GL_TRUE) || defined(GLFW_TRUE) || defined(STBI_VERSION) || defined(HB_VERSION_MAJOR) ||                    \
    defined(SPDLOG_API) || defined(IMGUI_VERSION) || defined(AL_TRUE) || defined(PUGIXML_VERSION) ||                   \
    defined(NLOHMANN_JSON_VERSION_MAJOR)
#error "A public header includes a library's."
#endif

// A game may have types of these names beside `using namespace hibana`, though the engine has its own.
struct Action {};
struct Feed {};
struct Sketch {};
struct Stage {};
struct Surface {};

using namespace hibana;
static_assert(std::is_empty_v<Action> && std::is_empty_v<Feed> && std::is_empty_v<Sketch> && std::is_empty_v<Stage> &&
              std::is_empty_v<Surface>);
