# Each sample is a folder of sources, with an optional assets/ that is copied beside its executable.
file(GLOB mains CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */main.cpp)
if(NOT TARGET hibana::audio)
  list(REMOVE_ITEM mains audio/main.cpp viewer/main.cpp)
endif()
foreach(main IN LISTS mains)
  cmake_path(GET main PARENT_PATH name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE hibana::hibana)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name}$<0:>)
  hibana_own_code(${name})
  if(HIBANA_BUILD_TESTS) # All samples are then built.
    hibana_share_headers(${name} samples <hibana/hibana.hpp>)
  endif()

  file(GLOB assets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${name}/assets/*)
  foreach(asset IN LISTS assets)
    configure_file(${asset} ${asset} COPYONLY)
  endforeach()
endforeach()

# The text sample borrows two of the system's fonts. Without them it says which it lacks.
foreach(font Inter.var.ttf NotoSansCJK-Regular.ttc)
  find_file(HIBANA_FONT_${font} ${font} PATHS /usr/share/fonts PATH_SUFFIXES truetype/inter-vf opentype/noto noto-cjk)
  if(HIBANA_FONT_${font})
    file(CREATE_LINK ${HIBANA_FONT_${font}} ${CMAKE_CURRENT_BINARY_DIR}/text/assets/${font} SYMBOLIC COPY_ON_ERROR)
  endif()
endforeach()
