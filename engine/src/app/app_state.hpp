#pragma once

#include "app/command_line.hpp"
#include "app/host.hpp"

#include <hibana/app/app.hpp>

namespace hibana {

struct App::State {
    detail::CommandLine commandLine;
    std::string usage;
    std::optional<std::string> storageName;
    Host host;
    // Held here because other threads may not look services up.
    RunLoop& loop = host.services().get<RunLoop>();
};

} // namespace hibana
