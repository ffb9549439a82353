hibana_add_library(engine)

target_link_libraries(hibana_engine PUBLIC glm::glm Threads::Threads PRIVATE glfw spdlog::spdlog harfbuzz::harfbuzz
  pugixml::pugixml hibana::libutf8proc $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_include_directories(hibana_engine SYSTEM PRIVATE ${HIBANA_STB_DIR})
target_compile_definitions(hibana_engine PRIVATE GLFW_INCLUDE_NONE NOMINMAX)

# The macros of the system's headers stay out of other files.
set_source_files_properties(src/core/output_file.cpp src/platform/executable.cpp src/platform/egl/egl_surface.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(OpenGL_EGL_FOUND)
  target_link_libraries(hibana_engine PRIVATE OpenGL::EGL)
  target_compile_definitions(hibana_engine PRIVATE HIBANA_HAS_EGL)
else()
  set_source_files_properties(src/platform/egl/egl_surface.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()

# One table of GL functions for each context. glad's two symbols are renamed, so that a game can have its own glad.
set(glad_dir ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(OUTPUT ${glad_dir}/include/glad/gl.h VERBATIM
  COMMAND ${HIBANA_GLAD_COMMAND} --quiet --reproducible --out-path ${glad_dir} --api gl:core=3.3 --extensions=
          c --mx --header-only)
target_include_directories(hibana_engine SYSTEM PRIVATE ${glad_dir}/include)
target_compile_definitions(hibana_engine PRIVATE
  gladLoadGLContext=hibanaLoadGLContext gladLoadGLContextUserPtr=hibanaLoadGLContextUserPtr)

set(line_breaks ${CMAKE_CURRENT_BINARY_DIR}/unicode/line_break_table.inc)
set(script ${PROJECT_SOURCE_DIR}/cmake/line_break_table.cmake)
add_custom_command(OUTPUT ${line_breaks} DEPENDS ${HIBANA_LINE_BREAK_DATA} ${script} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DINPUT=${HIBANA_LINE_BREAK_DATA} -DOUTPUT=${line_breaks} -P ${script})
target_include_directories(hibana_engine SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/unicode)

add_custom_target(hibana_generated DEPENDS ${glad_dir}/include/glad/gl.h ${line_breaks})
add_dependencies(hibana_engine hibana_generated)

hibana_embed(hibana_engine builtInFont ${HIBANA_FONT_DIR}/Go-Regular.ttf)
hibana_embed(hibana_engine commonShader ${CMAKE_CURRENT_SOURCE_DIR}/src/render/gl/common.glsl)
hibana_embed(hibana_engine samplingShader ${CMAKE_CURRENT_SOURCE_DIR}/src/render/gl/sampling.glsl)
hibana_embed(hibana_engine quadVertexShader ${CMAKE_CURRENT_SOURCE_DIR}/src/render/gl/quad.vert)
hibana_embed(hibana_engine quadFragmentShader ${CMAKE_CURRENT_SOURCE_DIR}/src/render/gl/quad.frag)
