#include <hibana/core/error.hpp>
#include <hibana/core/output_file.hpp>
#include <hibana/core/utf8_path.hpp>

#include <cerrno>
#include <cstdio>
#include <random>

#if defined(_WIN32)
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace hibana {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draftPrefix = ".hibana-draft-";

void require(bool succeeded) {
    if (!succeeded) {
        throw Error(std::generic_category().message(errno));
    }
}

#if defined(_WIN32)

std::FILE* createFile(const fs::path& file) { return _wfopen(file.c_str(), L"wb"); }

bool reachDisk(std::FILE* stream) { return _commit(_fileno(stream)) == 0; }

void moveOver(const fs::path& draft, const fs::path& file) {
    // A virus scanner or an indexer may have the file open for a moment.
    for (int tries = 20;
         MoveFileExW(draft.c_str(), file.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0; Sleep(10)) {
        if (--tries == 0) {
            throw Error(std::system_category().message(static_cast<int>(GetLastError())));
        }
    }
}

#else

std::FILE* createFile(const fs::path& file) { return std::fopen(file.c_str(), "wbx"); }

bool reachDisk(std::FILE* stream) {
#if defined(__APPLE__) // Its fsync stops at the drive's cache.
    return fcntl(fileno(stream), F_FULLFSYNC) == 0 || fsync(fileno(stream)) == 0;
#else
    return fsync(fileno(stream)) == 0;
#endif
}

void moveOver(const fs::path& draft, const fs::path& file) {
    require(std::rename(draft.c_str(), file.c_str()) == 0);
    // The new name is in the folder, which must reach the disk too. Not every file system can do that.
    if (const int folder = open(draft.parent_path().c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

#endif

} // namespace

void replaceFile(const fs::path& file, std::string_view bytes) {
    std::random_device random; // Two programs may be writing the same file.
    const fs::path draft = fs::absolute(file).parent_path() / concat(draftPrefix, random(), "-", random());
    try {
        std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(createFile(draft), std::fclose);
        require(stream && (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, stream.get()) == 1) &&
                std::fflush(stream.get()) == 0 && reachDisk(stream.get()) && std::fclose(stream.release()) == 0);
        moveOver(draft, file);
    } catch (const Error&) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        throw;
    }
}

void removeOldDrafts(const fs::path& folder) {
    const auto longAgo = fs::file_time_type::clock::now() - std::chrono::hours(1);
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (toUtf8(entry.path().filename()).starts_with(draftPrefix) && entry.last_write_time(ignored) < longAgo) {
            fs::remove(entry.path(), ignored);
        }
    }
}

} // namespace hibana
