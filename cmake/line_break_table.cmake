# Script: turns Unicode's LineBreak.txt at INPUT into the rows of a C++ table at OUTPUT.
file(READ ${INPUT} text)
string(REGEX REPLACE "#[^\n]*" "" text "${text}")
string(REGEX REPLACE "([0-9A-F]+)(\\.\\.([0-9A-F]+))? *; *([A-Z0-9]+)" "{0x\\1, \\4, LAST\\0}," text "${text}")
string(REGEX REPLACE "LAST([0-9A-F]+\\.\\.)?([0-9A-F]+)[^}]*" "0x\\2" text "${text}")
file(WRITE ${OUTPUT} "${text}")
