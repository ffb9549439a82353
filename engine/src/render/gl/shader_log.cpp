#include "render/gl/shader_log.hpp"

#include <hibana/core/concat.hpp>

#include <charconv>

namespace hibana {

std::string withUserPlaces(std::string_view log, std::string_view name) {
    // Mesa writes 0:12(5), NVIDIA 0(12), and others ERROR: 0:12.
    std::string result;
    for (std::size_t at = 0; at < log.size();) {
        const std::string_view rest = log.substr(at);
        int line = 0;
        if (rest.starts_with("0:") || rest.starts_with("0(")) {
            const char* end = std::from_chars(rest.data() + 2, rest.data() + rest.size(), line).ptr;
            if (line > userLineBase) {
                result += concat(name, ":", line - userLineBase);
                at = static_cast<std::size_t>(end - log.data()) + (rest[1] == '(' ? 1 : 0);
                continue;
            }
        }
        result += log[at++];
    }
    return result.substr(0, result.find_last_not_of('\n') + 1);
}

} // namespace hibana
