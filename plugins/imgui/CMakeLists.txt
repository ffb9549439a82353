hibana_find_library(imgui imgui.h ocornut/imgui v1.86 . SOURCES imgui*.cpp)

# ImGui keeps its state in a global, so there must be one copy of it: the game's.
hibana_add_library(imgui STATIC)
target_link_libraries(hibana_imgui PUBLIC hibana::engine hibana::libimgui)

find_library(HIBANA_STB_LIBRARY stb)
if(HIBANA_STB_LIBRARY AND HIBANA_IMGUI_LIBRARY MATCHES "\\.a$") # Debian's ImGui has no stb of its own.
  hibana_import_library(stb stb_truetype.h)
  target_link_libraries(hibana_imgui PUBLIC hibana::libstb)
endif()

if(TARGET hibana::ecs)
  target_link_libraries(hibana_imgui PUBLIC hibana::ecs)
  target_compile_definitions(hibana_imgui PUBLIC HIBANA_INSPECTS_ECS)
else()
  set_source_files_properties(src/world_panels.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
