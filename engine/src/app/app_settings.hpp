#pragma once

#include <hibana/app/app_builder.hpp>

namespace hibana::detail {

/// All that an `AppBuilder` has been told.
struct AppSettings {
    /// The command line, from the program's name on.
    std::vector<std::string> words{};
    std::string usage{};
    std::shared_ptr<const Log::Sink> logSink{};
    WindowConfig window{};
    TimeConfig time{};
    std::optional<Graphics> headless{};
    Color background = colors::black;
    bool pixelArt = false;
    bool hotReload = false;
    std::optional<std::uint64_t> seed{};
    std::optional<std::string> storageName{};
    std::shared_ptr<const Callback<void(Storage&, WindowConfig&)>> prepare{};
    std::vector<std::shared_ptr<const Callback<void(Services&)>>> starters{};
    std::optional<std::filesystem::path> recording{};
    std::optional<std::filesystem::path> replay{};
    std::vector<std::shared_ptr<const Callback<void(ServiceRegistry&)>>> registrations{};
};

} // namespace hibana::detail
