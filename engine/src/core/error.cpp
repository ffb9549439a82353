#include <hibana/core/error.hpp>

namespace hibana {

std::string currentExceptionMessage() {
    try {
        throw;
    } catch (const std::exception& error) {
        return error.what();
    } catch (...) {
        return "an exception that is not a std::exception was thrown";
    }
}

} // namespace hibana
