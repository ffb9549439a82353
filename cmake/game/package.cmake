# Script: puts a game, its assets, its libraries and their licences in an archive. See add_game.cmake for the variables.
cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/licences.cmake)

if(NOT SYSTEM MATCHES "^(Linux|Windows)$")
  message(FATAL_ERROR "Games can be packaged for Linux and Windows, but not for ${SYSTEM}")
endif()

set(staging ${BUILD}/CMakeFiles/package_${NAME}.staging)
set(folder ${staging}/${NAME})
file(REMOVE_RECURSE ${staging})
execute_process(COMMAND_ERROR_IS_FATAL ANY OUTPUT_QUIET COMMAND ${CMAKE_COMMAND} -E env --unset=DESTDIR
  ${CMAKE_COMMAND} --install ${BUILD} --config "${CONFIG}" --component package_${NAME} --prefix ${folder} --strip)
if(ASSETS)
  # Unlike file(COPY), this follows links.
  execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${CMAKE_COMMAND} -E copy_directory ${ASSETS} ${folder}/assets)
endif()

if(SYSTEM STREQUAL Windows)
  file(COPY ${DLLS} DESTINATION ${folder})
  set(archive ${BUILD}/${NAME}-windows.zip)
  set(format --format=zip cf)
else()
  # The player's graphics driver needs the player's own copies of these.
  set(theirs ld-linux.* libc libm libdl librt libpthread libstdc\\+\\+ libgcc_s libGL.* libEGL libOpenGL libX.* libxcb.*
    libwayland.* libasound)
  list(TRANSFORM theirs REPLACE ".+" "^\\0\\\\.so")
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${PROGRAM} RESOLVED_DEPENDENCIES_VAR libraries PRE_EXCLUDE_REGEXES ${theirs}
    CONFLICTING_DEPENDENCIES_PREFIX conflicts)
  foreach(name IN LISTS conflicts_FILENAMES)
    list(GET conflicts_${name} 0 first)
    list(APPEND libraries ${first})
  endforeach()
  file(MAKE_DIRECTORY ${folder}/lib)
  foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    file(COPY_FILE ${library} ${folder}/lib/${name})
    # A search path of its own would hide the program's, and name folders of the machine that built it.
    file(RPATH_REMOVE FILE ${folder}/lib/${name})
    cmake_path(IS_PREFIX BUILD ${library} NORMALIZE built_here)
    if(NOT built_here AND NOT name MATCHES "^libhibana_")
      list(APPEND SHIPPED "${name}=${library}")
    endif()
  endforeach()
  set(archive ${BUILD}/${NAME}-linux.tar.gz)
  set(format czf)
endif()

if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/licences) # Those of an installed Hibana.
  file(COPY ${CMAKE_CURRENT_LIST_DIR}/licences DESTINATION ${folder})
endif()
hibana_copy_licences(${folder}/licences "${SHIPPED}")

list(POP_BACK format mode)
execute_process(COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY ${staging}
  COMMAND ${CMAKE_COMMAND} -E tar ${mode} ${archive} ${format} ${NAME})
file(REMOVE_RECURSE ${staging})
message(STATUS "Packaged ${archive}")
