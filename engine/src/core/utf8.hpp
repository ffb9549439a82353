#pragma once

#include <utf8proc.h>

#include <array>
#include <string>

namespace hibana {

[[nodiscard]] inline std::string encodeUtf8(char32_t code) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    return {bytes.data(), bytes.data() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data())};
}

} // namespace hibana
