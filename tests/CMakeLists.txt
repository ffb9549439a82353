if(NOT TARGET hibana::ecs_ui OR NOT TARGET hibana::tiled)
  message(FATAL_ERROR "The tests need the ecs, ui, ecs_ui and tiled plugins. Turn those on, or HIBANA_BUILD_TESTS off.")
endif()

hibana_declare(Catch2 catchorg/Catch2 v2.13.10 FIND_PACKAGE_ARGS CONFIG)
FetchContent_MakeAvailable(Catch2)

add_library(test_support STATIC support/main.cpp support/studio.cpp support/support.cpp)
target_include_directories(test_support PUBLIC . ${PROJECT_SOURCE_DIR}/engine/src)
target_link_libraries(test_support PUBLIC hibana::hibana Catch2::Catch2)
hibana_own_code(test_support)

# Every test runs with Mesa held to the version that Hibana promises. Up to GCC 13, AddressSanitizer can misread the
# thread-local storage of a loaded driver and crash in its leak check, unless it leaves that storage alone.
function(hibana_add_test name)
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED: " FAIL_REGULAR_EXPRESSION "No tests ran"
    ENVIRONMENT "MESA_GL_VERSION_OVERRIDE=3.3;MESA_GLSL_VERSION_OVERRIDE=330;ASAN_OPTIONS=intercept_tls_get_addr=0")
endfunction()

# One program for all the <module>/<name>_test.cpp files, and one CTest entry for each.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
foreach(plugin audio imgui)
  if(NOT TARGET hibana::${plugin})
    list(FILTER sources EXCLUDE REGEX ^${plugin}/)
  endif()
endforeach()
if(WIN32)
  list(REMOVE_ITEM sources ecs/shared_library_test.cpp storage/kill_test.cpp)
endif()
add_executable(tests ${sources} ecs/file_local_twin.cpp fuzz/readers.cpp ../samples/widgets/options.cpp)
target_link_libraries(tests PRIVATE test_support ${CMAKE_DL_LIBS} $<TARGET_NAME_IF_EXISTS:hibana::libsndfile>)
hibana_use_utf8(tests)
hibana_unite(tests ${CMAKE_CURRENT_SOURCE_DIR} ${sources})
hibana_own_code(tests)
hibana_share_headers(tests tests support/support.hpp)
# GCC notes that passing over-aligned types changed in its version 4.6.
target_compile_options(tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>)
if(MINGW) # Optimising them takes long, and brings false warnings from std::string.
  target_compile_options(tests PRIVATE -O0 -Wa,-mbig-obj)
endif()
foreach(source IN LISTS sources)
  cmake_path(GET source STEM stem)
  string(REPLACE _test.cpp "" name ${source})
  hibana_add_test(${name} tests --filenames-as-tags --warn NoAssertions "[#${stem}]~[.]")
endforeach()

# OpenAL picks its driver once in a process. The null one plays in real time, to nowhere.
if(TARGET hibana::audio)
  hibana_add_test(audio/device tests [device])
  hibana_add_test(audio/no_device tests [no-device])
  set_tests_properties(audio/device PROPERTIES ENVIRONMENT_MODIFICATION ALSOFT_DRIVERS=set:null)
  set_tests_properties(audio/no_device PROPERTIES ENVIRONMENT_MODIFICATION ALSOFT_DRIVERS=set:absent)
endif()
add_subdirectory(text)

if(NOT MSVC AND NOT APPLE)
  add_library(system_macros OBJECT package/system_macros.cpp)
  target_link_libraries(system_macros PRIVATE hibana::hibana)
  hibana_own_code(system_macros)
endif()
# Only for the lint and Windows. Elsewhere the test package/find_package builds it, as a project of its own.
add_executable(consumer EXCLUDE_FROM_ALL package/consumer.cpp)
target_link_libraries(consumer PRIVATE hibana::hibana)
target_include_directories(consumer SYSTEM PRIVATE ${HIBANA_STB_DIR})

if(WIN32) # The rest needs a POSIX system.
  return()
endif()
hibana_add_test(architecture/layers ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}
  -P ${CMAKE_CURRENT_SOURCE_DIR}/architecture/layers.cmake)

# A library with hidden symbols, which finds the engine in the program that loads it.
set_target_properties(tests PROPERTIES ENABLE_EXPORTS ON)
add_library(hidden_library MODULE ecs/hidden_library.cpp)
target_link_libraries(hidden_library PRIVATE tests)
target_include_directories(hidden_library PRIVATE $<TARGET_PROPERTY:hibana::ecs,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_features(hidden_library PRIVATE cxx_std_20)
set_target_properties(hidden_library PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_compile_definitions(tests PRIVATE
  HIDDEN_LIBRARY="${CMAKE_SHARED_MODULE_PREFIX}hidden_library${CMAKE_SHARED_MODULE_SUFFIX}")
hibana_own_code(hidden_library)

# It replaces operator new, which would hide mismatches from AddressSanitizer in the other tests.
add_executable(allocations app/allocations.cpp)
target_link_libraries(allocations PRIVATE test_support)
hibana_own_code(allocations)
hibana_add_test(app/allocations allocations)

# It links only with clang, as in the fuzz preset.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp fuzz/readers.cpp)
target_include_directories(fuzzer PRIVATE .)
target_link_libraries(fuzzer PRIVATE hibana::tiled -fsanitize=fuzzer)
hibana_own_code(fuzzer)

# It caps its own address space, under which a sanitizer cannot run. It reads the present size from Linux's /proc.
if(LINUX AND NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
  add_executable(limits limits/limits.cpp)
  target_link_libraries(limits PRIVATE test_support)
  hibana_own_code(limits)
  hibana_add_test(limits/memory_cap limits)
endif()

if(HIBANA_BUILD_SAMPLES)
  foreach(script arena_window command_line each_runs public_media widgets_window window_controls)
    hibana_add_test(samples/${script} bash ${CMAKE_CURRENT_SOURCE_DIR}/samples/${script}.sh ${PROJECT_BINARY_DIR}/samples)
  endforeach()
  set_tests_properties(samples/arena_window samples/widgets_window samples/window_controls PROPERTIES RUN_SERIAL ON)
  hibana_add_test(samples/arena_playthrough bash ${CMAKE_CURRENT_SOURCE_DIR}/samples/playthrough.sh arena $<TARGET_FILE:arena>)
  hibana_add_test(package/shipped_game bash ${CMAKE_CURRENT_SOURCE_DIR}/package/shipped_game.sh ${CMAKE_BINARY_DIR})
  hibana_add_test(package/six_ways bash ${CMAKE_CURRENT_SOURCE_DIR}/package/six_ways.sh -G ${CMAKE_GENERATOR}
    -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER})
  set_tests_properties(package/six_ways PROPERTIES TIMEOUT 900 COST 1000)
  add_subdirectory(docs)
endif()
add_subdirectory(misuse)
if(HIBANA_INSTALL)
  hibana_add_test(package/find_package bash ${CMAKE_CURRENT_SOURCE_DIR}/package/find_package.sh ${PROJECT_BINARY_DIR}
    -G ${CMAKE_GENERATOR} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}"
    "-DCMAKE_EXE_LINKER_FLAGS=${CMAKE_EXE_LINKER_FLAGS}" -DSTB_DIR=${HIBANA_STB_DIR})
endif()
