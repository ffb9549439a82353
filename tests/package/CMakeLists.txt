# A project of someone else's, which find_package.sh builds against an installed Hibana.
cmake_minimum_required(VERSION 3.25)
project(consumer CXX)

find_package(hibana 0.1 REQUIRED)
add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE hibana::hibana)
target_include_directories(consumer SYSTEM PRIVATE ${STB_DIR})
