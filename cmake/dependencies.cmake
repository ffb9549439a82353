# Each dependency comes from the system if it is there, and otherwise from a pinned release.
include(FetchContent)

function(hibana_declare name repository tag)
  FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} SYSTEM ${ARGN})
endfunction()

# For what has no CMake package: sets `variable` to the folder that holds `file`, which is in `subfolder` of the release.
function(hibana_find_file variable file name repository tag subfolder)
  find_path(${variable} ${file} ${ARGN})
  if(NOT ${variable})
    hibana_declare(${name} ${repository} ${tag} SOURCE_SUBDIR nothing-to-build)
    FetchContent_MakeAvailable(${name})
    set(${variable} ${${name}_SOURCE_DIR}/${subfolder} PARENT_SCOPE)
  endif()
endfunction()

block(SCOPE_FOR VARIABLES POLICIES)
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(GLFW_BUILD_DOCS OFF)
  set(GLFW_BUILD_EXAMPLES OFF)
  set(GLFW_BUILD_TESTS OFF)
  set(GLFW_INSTALL ${HIBANA_INSTALL})
  set(GLM_BUILD_INSTALL ${HIBANA_INSTALL})
  set(GLM_BUILD_LIBRARY OFF)
  set(HB_BUILD_SUBSET OFF)
  set(SPDLOG_INSTALL ${HIBANA_INSTALL})

  hibana_declare(glm g-truc/glm 1.0.1 FIND_PACKAGE_ARGS CONFIG GLOBAL)
  hibana_declare(glfw glfw/glfw 3.3.8 FIND_PACKAGE_ARGS 3.3 NAMES glfw3 GLOBAL)
  hibana_declare(spdlog gabime/spdlog v1.10.0 FIND_PACKAGE_ARGS 1.10 CONFIG GLOBAL)
  hibana_declare(harfbuzz harfbuzz/harfbuzz 6.0.0 FIND_PACKAGE_ARGS CONFIG GLOBAL)
  hibana_declare(nlohmann_json nlohmann/json v3.11.3 FIND_PACKAGE_ARGS 3.11 CONFIG GLOBAL)
  hibana_declare(pugixml zeux/pugixml v1.13 FIND_PACKAGE_ARGS 1.11 CONFIG GLOBAL)
  FetchContent_MakeAvailable(glm glfw spdlog harfbuzz nlohmann_json pugixml)
  if(NOT TARGET harfbuzz::harfbuzz)
    add_library(harfbuzz::harfbuzz ALIAS harfbuzz)
  endif()
endblock()

find_package(Threads REQUIRED)
find_package(OpenGL QUIET COMPONENTS EGL)

hibana_find_file(HIBANA_STB_DIR stb_image.h stb nothings/stb 31c1ad37456438565541f4919958214b6e762fb4 . PATH_SUFFIXES stb)
hibana_find_file(HIBANA_FONT_DIR Go-Regular.ttf go_image golang/image v0.5.0 font/gofont/ttfs
  PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES fonts-go go-fonts TTF NO_CMAKE_FIND_ROOT_PATH)

hibana_find_file(HIBANA_UTF8PROC_DIR utf8proc.h utf8proc JuliaStrings/utf8proc v2.8.0 .)
if(NOT EXISTS ${HIBANA_UTF8PROC_DIR}/utf8proc.c)
  find_library(HIBANA_UTF8PROC_LIBRARY utf8proc REQUIRED)
endif()

find_file(HIBANA_LINE_BREAK_DATA LineBreak.txt PATHS /usr/share /usr/local/share PATH_SUFFIXES unicode unicode/ucd
  NO_CMAKE_FIND_ROOT_PATH)
if(NOT HIBANA_LINE_BREAK_DATA)
  FetchContent_Declare(line_break URL https://www.unicode.org/Public/15.0.0/ucd/LineBreak.txt DOWNLOAD_NO_EXTRACT ON
    URL_HASH SHA256=012bca868e2c4e59a5a10a7546baf0c6fb1b2ef458c277f054915c8a49d292bf)
  FetchContent_MakeAvailable(line_break)
  set(HIBANA_LINE_BREAK_DATA ${line_break_SOURCE_DIR}/LineBreak.txt)
endif()

# Both are LGPL, so they are linked as the system's shared libraries, and never fetched.
find_package(OpenAL QUIET)
find_path(HIBANA_SNDFILE_DIR sndfile.h)
find_library(HIBANA_SNDFILE_LIBRARY sndfile)
if(OPENAL_FOUND AND HIBANA_SNDFILE_DIR AND HIBANA_SNDFILE_LIBRARY)
  set(HIBANA_HAS_AUDIO ON)
else()
  message(STATUS "Hibana: hibana::audio is left out, because it needs OpenAL Soft and libsndfile")
endif()

find_program(HIBANA_GLAD glad)
if(HIBANA_GLAD)
  set(HIBANA_GLAD_COMMAND ${HIBANA_GLAD})
else()
  find_package(Python3 REQUIRED COMPONENTS Interpreter) # glad needs Python with Jinja2.
  hibana_declare(glad Dav1dde/glad v2.0.8 SOURCE_SUBDIR nothing-to-build)
  FetchContent_MakeAvailable(glad)
  set(HIBANA_GLAD_COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${glad_SOURCE_DIR} ${Python3_EXECUTABLE} -m glad)
endif()
