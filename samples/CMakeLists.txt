# Each sample is a folder of sources, with an optional assets/ that is copied beside its executable.
foreach(name hello arena boids viewer)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE hibana::hibana)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name}$<0:>)
  hibana_own_code(${name})

  file(GLOB assets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${name}/assets/*)
  foreach(asset IN LISTS assets)
    configure_file(${asset} ${asset} COPYONLY)
  endforeach()
endforeach()
