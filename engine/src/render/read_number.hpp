#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

namespace hibana {

/// An unsigned number of up to four bytes; 0 if it lies past the end.
[[nodiscard]] inline std::uint32_t readNumber(std::string_view bytes, std::size_t offset, std::size_t size,
                                              std::endian order) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < size && offset + size <= bytes.size(); ++i) {
        value =
            value << 8U | static_cast<unsigned char>(bytes[offset + (order == std::endian::big ? i : size - 1 - i)]);
    }
    return value;
}

} // namespace hibana
