cmake_minimum_required(VERSION 3.25)
project(starter CXX)

# Or add_subdirectory, or FetchContent: see docs/shipping.md.
find_package(hibana 0.1 REQUIRED)

hibana_add_game(starter SOURCES main.cpp ASSETS assets)

enable_testing()
add_test(NAME collects_a_star COMMAND starter --headless --replay ${CMAKE_CURRENT_SOURCE_DIR}/first_star.replay)
set_tests_properties(collects_a_star PROPERTIES PASS_REGULAR_EXPRESSION "Stars: 1, best: 1")
