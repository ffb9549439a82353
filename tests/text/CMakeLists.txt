# The first python3 on the path may be one without fontTools.
function(hibana_has_font_tools result python)
  execute_process(COMMAND ${python} -c "import fontTools" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(failed)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(HIBANA_FONT_TOOLS_PYTHON NAMES python3 python VALIDATOR hibana_has_font_tools REQUIRED)

set(folder ${CMAKE_CURRENT_BINARY_DIR}/fonts)
add_custom_command(OUTPUT ${folder}/blocks.ttf DEPENDS make_fonts.py VERBATIM
  COMMAND ${HIBANA_FONT_TOOLS_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/make_fonts.py ${folder})
add_custom_target(test_fonts DEPENDS ${folder}/blocks.ttf)
add_dependencies(tests test_fonts)
target_compile_definitions(tests PRIVATE TEST_FONTS="${folder}")
target_link_libraries(tests PRIVATE harfbuzz::harfbuzz)
