#include <hibana/platform/executable.hpp>

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace hibana {

std::filesystem::path executableFolder() {
#if defined(_WIN32)
    std::wstring program(32768, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), static_cast<DWORD>(program.size())));
#elif defined(__APPLE__)
    char program[4096]{};
    std::uint32_t size = sizeof program;
    _NSGetExecutablePath(program, &size);
#else
    const char* program = "/proc/self/exe";
#endif
    return std::filesystem::weakly_canonical(program).parent_path();
}

} // namespace hibana
