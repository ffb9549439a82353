// A spark holds out against thousands of moths. Entities for the crowd, nodes for the HUD, an overlay for the menu.

#include "arena.hpp"

#include <hibana/ui.hpp>

int main(int argc, char** argv) {
    return hibana::App::create(argc, argv)
        .window({.title = "Hibana arena", .size = {1280, 720}})
        .background(hibana::Color::hex(0x0E1020))
        .use<hibana::EcsPlugin>()
        .use<hibana::UIManager>()
        .run<arena::Arena>();
}
