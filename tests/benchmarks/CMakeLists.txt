find_package(SDL3 REQUIRED CONFIG)
find_package(EnTT 3.16 REQUIRED CONFIG)
find_package(SFML 2.5 REQUIRED CONFIG COMPONENTS graphics)
find_package(OpenGL REQUIRED COMPONENTS EGL)
find_file(HIBANA_DEJAVU_FONT DejaVuSans.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu TTF REQUIRED)
find_file(HIBANA_INTER_FONT Inter.var.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/inter-vf REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks ${sources})
target_link_libraries(benchmarks PRIVATE hibana::hibana SDL3::SDL3 EnTT::EnTT sfml-graphics OpenGL::EGL)
target_compile_definitions(benchmarks PRIVATE
  BUILT_IN_FONT="${HIBANA_FONT_DIR}/Go-Regular.ttf" DEJAVU_FONT="${HIBANA_DEJAVU_FONT}" INTER_FONT="${HIBANA_INTER_FONT}")
hibana_own_code(benchmarks)

# The peers' folder may bring an EGL of its own, which knows nothing of the system's drivers.
cmake_path(GET OPENGL_egl_LIBRARY PARENT_PATH system_libraries)
get_target_property(sdl_library SDL3::SDL3-shared LOCATION)
cmake_path(GET sdl_library PARENT_PATH peer_libraries)
set_target_properties(benchmarks PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "${system_libraries};${peer_libraries}")

# Where a tight loop happens to land can double its time. Aligning them takes that luck from every contender.
target_compile_options(benchmarks PRIVATE -falign-loops=64)
