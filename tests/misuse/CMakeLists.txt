# Each mistake in misuse.cpp must give exactly one compile error, which explains it.
add_library(misuse OBJECT misuse.cpp)
target_link_libraries(misuse PRIVATE hibana::hibana)
hibana_own_code(misuse)

function(hibana_add_misuse mistake message)
  hibana_add_test(misuse/${mistake} bash ${CMAKE_CURRENT_SOURCE_DIR}/one_error.sh "${message}"
    ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only -D${mistake} ${CMAKE_CURRENT_SOURCE_DIR}/misuse.cpp
    "-I$<JOIN:$<TARGET_PROPERTY:misuse,INCLUDE_DIRECTORIES>,$<SEMICOLON>-I>" COMMAND_EXPAND_LISTS)
endfunction()

hibana_add_misuse(WRONG_SYSTEM_PARAMETER "A system's parameter must be")
hibana_add_misuse(WORLD_BY_VALUE "A system's parameter must be")
hibana_add_misuse(FILTER_AS_COMPONENT "not a bundle or a query filter")
hibana_add_misuse(AUTO_SYSTEM_PARAMETER "parameter types are written out")
hibana_add_misuse(WRONG_EACH_CALLBACK "must take the query's items in order")
hibana_add_misuse(WRONG_NODE_ARGUMENTS "No public constructor of this type")
