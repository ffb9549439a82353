#pragma once

#include <utf8proc.h>

#include <array>
#include <string>

namespace hibana {

[[nodiscard]] inline std::string encodeUtf8(char32_t code) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    return {bytes.data(), bytes.data() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data())};
}

[[nodiscard]] inline const utf8proc_property_t& propertyOf(char32_t code) {
    return *utf8proc_get_property(static_cast<std::int32_t>(code));
}

[[nodiscard]] inline bool isUtf8(std::string_view text) {
    return utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), nullptr, 0,
                              utf8proc_option_t{}) >= 0;
}

} // namespace hibana
