# Each sample is a folder of sources, with an optional assets/. One that needs a plugin which is off is left out.
file(GLOB mains CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */main.cpp)
foreach(main IN LISTS mains)
  cmake_path(GET main PARENT_PATH name)
  file(GLOB code ${name}/*.?pp)
  hibana_lacks_plugin(lacking ${code})
  if(lacking)
    continue()
  endif()

  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  file(GLOB assets ${name}/assets)
  hibana_add_game(${name} SOURCES ${sources} ASSETS ${assets})
  hibana_own_code(${name})
  hibana_unite(${name} ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${sources})
  if(HIBANA_BUILD_TESTS) # All samples are then built.
    hibana_share_headers(${name} samples <hibana/hibana.hpp>)
  endif()
endforeach()

# The text sample borrows two of the system's fonts. Without them it says which it lacks.
foreach(font Inter.var.ttf NotoSansCJK-Regular.ttc)
  find_file(HIBANA_FONT_${font} ${font} PATHS /usr/share/fonts PATH_SUFFIXES truetype/inter-vf opentype/noto noto-cjk)
  if(HIBANA_FONT_${font})
    file(CREATE_LINK ${HIBANA_FONT_${font}} ${CMAKE_CURRENT_BINARY_DIR}/text/${font} SYMBOLIC COPY_ON_ERROR)
  endif()
endforeach()
