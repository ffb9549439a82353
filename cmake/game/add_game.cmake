# On Windows, makes the narrow strings of a program, its arguments too, UTF-8.
function(hibana_use_utf8 target)
  if(MSVC)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/utf8.manifest)
  elseif(WIN32)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/utf8.rc)
  endif()
endfunction()

# hibana_add_game(<name> SOURCES <file>... [ASSETS <folder>])
#
# Makes the program <name>, in a folder of that name with its assets, and the target package_<name>.
function(hibana_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" ASSETS SOURCES)
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_SOURCES)
    message(FATAL_ERROR "Call hibana_add_game(<name> SOURCES <file>... [ASSETS <folder>])")
  endif()
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name})
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE hibana::hibana)
  hibana_use_utf8(${name})
  # The empty expression keeps a generator with several configurations from adding a folder for each.
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${folder}$<0:> INSTALL_RPATH $ORIGIN/lib
    WIN32_EXECUTABLE $<NOT:$<CONFIG:Debug>>)
  if(MSVC)
    target_link_options(${name} PRIVATE /ENTRY:mainCRTStartup)
  elseif(MINGW)
    target_link_options(${name} PRIVATE -static)
  elseif(LINUX) # So that the libraries in a package find each other too.
    target_link_options(${name} PRIVATE LINKER:--disable-new-dtags)
  endif()

  if(arg_ASSETS)
    cmake_path(ABSOLUTE_PATH arg_ASSETS NORMALIZE)
    if(NOT IS_DIRECTORY ${arg_ASSETS})
      message(FATAL_ERROR "The assets of ${name} are not there: ${arg_ASSETS} is not a folder")
    endif()
    if(CMAKE_HOST_WIN32 OR (IS_DIRECTORY ${folder}/assets AND NOT IS_SYMLINK ${folder}/assets))
      add_custom_target(assets_${name} VERBATIM COMMAND ${CMAKE_COMMAND} -E copy_directory ${arg_ASSETS} ${folder}/assets)
      add_dependencies(${name} assets_${name})
    else() # A link, so that hot reload sees what is saved.
      file(MAKE_DIRECTORY ${folder})
      file(CREATE_LINK ${arg_ASSETS} ${folder}/assets SYMBOLIC)
    endif()
  endif()

  get_property(shipped GLOBAL PROPERTY HIBANA_SHIPPED)
  if(MINGW)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libwinpthread.a OUTPUT_VARIABLE runtime
      OUTPUT_STRIP_TRAILING_WHITESPACE)
    list(APPEND shipped mingw-w64=${runtime})
  endif()
  install(TARGETS ${name} DESTINATION . COMPONENT package_${name} EXCLUDE_FROM_ALL)
  add_custom_target(package_${name} DEPENDS ${name} VERBATIM COMMAND ${CMAKE_COMMAND}
    -DNAME=${name} -DPROGRAM=$<TARGET_FILE:${name}> "-DDLLS=$<TARGET_RUNTIME_DLLS:${name}>" -DASSETS=${arg_ASSETS}
    "-DSHIPPED=${shipped}" -DSYSTEM=${CMAKE_SYSTEM_NAME} -DCONFIG=$<CONFIG> -DBUILD=${CMAKE_BINARY_DIR}
    -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/package.cmake)
endfunction()
