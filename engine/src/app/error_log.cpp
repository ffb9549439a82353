#include "app/error_log.hpp"

#include <hibana/core/output_file.hpp>
#include <hibana/core/utf8_path.hpp>
#include <hibana/platform/executable.hpp>
#include <hibana/storage/storage.hpp>

namespace hibana {

void leaveErrorLog(const Log& log, const std::optional<std::string>& storageName) {
    const auto saveIn = [&log](const auto& findFolder) {
        try {
            const std::filesystem::path file = findFolder() / "error.log";
            std::filesystem::create_directories(file.parent_path());
            replaceFile(file, log.recent());
            log.info("this log is saved as ", toUtf8(file));
            return true;
        } catch (const std::runtime_error& cause) {
            log.info("cannot save error.log: ", cause.what());
            return false;
        }
    };
    if (!saveIn(executableFolder) && storageName) {
        saveIn([&] { return Storage::ofGame(*storageName).folder() / "logs"; });
    }
}

} // namespace hibana
