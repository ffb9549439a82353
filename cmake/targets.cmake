# The settings that all of Hibana's own code is built with. None of them reaches a consumer.
function(hibana_own_code target)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  if(NOT HIBANA_STRICT)
    return()
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ON)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Woverloaded-virtual)
  endif()
endfunction()

# Precompiles the headers once for all targets of a group, which must have the same flags.
function(hibana_share_headers target group)
  get_property(first GLOBAL PROPERTY HIBANA_HEADERS_OF_${group})
  if(first)
    target_precompile_headers(${target} REUSE_FROM ${first})
  else()
    target_precompile_headers(${target} PRIVATE ${ARGN})
    set_property(GLOBAL PROPERTY HIBANA_HEADERS_OF_${group} ${target})
  endif()
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>) # For ccache.
endfunction()

# Compiles those of the target's `sources` as one file that share their first folder under `base`.
function(hibana_unite target base)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${HIBANA_UNITY} UNITY_BUILD_MODE GROUP)
  # GCC takes an included source for a header, and warns of its unnamed namespace.
  target_compile_options(${target} PRIVATE $<$<AND:$<BOOL:${HIBANA_UNITY}>,$<CXX_COMPILER_ID:GNU>>:-Wno-subobject-linkage>)
  foreach(source IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH source)
    file(RELATIVE_PATH relative ${base} ${source})
    string(REGEX MATCH "^[a-z_]+/" folder ${relative})
    string(REPLACE / _ group "${folder}all")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Makes hibana::<name> from the include/ and src/ of the current folder, and adds it to hibana::hibana. A further
# argument is the kind of library.
function(hibana_add_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS include/*.hpp)
  set(target hibana_${name})
  add_library(${target} ${ARGN} ${sources})
  hibana_unite(${target} ${CMAKE_CURRENT_SOURCE_DIR}/src ${sources})
  add_library(hibana::${name} ALIAS ${target})
  target_sources(${target} PUBLIC FILE_SET HEADERS BASE_DIRS include FILES ${headers})
  target_include_directories(${target} PRIVATE src)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PUBLIC $<$<CXX_COMPILER_ID:MSVC>:/utf-8>)
  # Static and shared are compiled alike, so either can go into a game's own library.
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} WINDOWS_EXPORT_ALL_SYMBOLS ON
    POSITION_INDEPENDENT_CODE ON DEFINE_SYMBOL "" INSTALL_RPATH $ORIGIN)
  target_compile_options(${target} PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU>,$<PLATFORM_ID:Linux>>:-fno-semantic-interposition>)
  hibana_own_code(${target})
  target_link_libraries(hibana INTERFACE ${target})
  set_property(GLOBAL APPEND PROPERTY HIBANA_LIBRARIES ${target})
endfunction()

# Compiles a file into `target`, as the function hibana::embedded::<function>().
function(hibana_embed target function file)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cpp)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
  add_custom_command(OUTPUT ${source} DEPENDS ${file} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${source} -DFUNCTION=${function} -P ${script})
  target_sources(${target} PRIVATE ${source})
endfunction()

# Sets `result` to whether any of the files includes the header of a plugin that is not being built. An include
# with a comment after it counts as optional.
function(hibana_lacks_plugin result)
  set(${result} FALSE PARENT_SCOPE)
  foreach(file IN LISTS ARGN)
    file(STRINGS ${file} plugins REGEX "^#include <hibana/[a-z_]+.hpp>$")
    list(TRANSFORM plugins REPLACE ".*/(.*).hpp>.*" "hibana::\\1")
    foreach(plugin IN LISTS plugins)
      if(NOT TARGET ${plugin})
        set(${result} TRUE PARENT_SCOPE)
      endif()
    endforeach()
  endforeach()
endfunction()
