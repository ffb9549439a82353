# Script: writes the bytes of INPUT to the C++ source OUTPUT, behind a function named FUNCTION.
file(READ ${INPUT} hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes ${hex})
file(WRITE ${OUTPUT} "#include <span>
namespace hibana::embedded {
std::span<const unsigned char> ${FUNCTION}() {
    static constexpr unsigned char bytes[] = {${bytes}};
    return bytes;
}
}
")
