#pragma once

#include "app/app_settings.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>

namespace hibana::detail {

struct CommandLine {
    std::string program = "game";
    bool headless = false;
    bool stats = false;
    bool help = false;
    bool hotReload = false;
    std::optional<std::uint64_t> frames{};
    std::optional<std::uint64_t> seed{};
    std::optional<std::filesystem::path> recording{};
    std::optional<std::filesystem::path> replay{};
    std::optional<std::filesystem::path> screenshot{};
    Arguments rest{};

    /// `words` starts with the program's name. Throws on a flag of ours with a missing or wrong value.
    [[nodiscard]] static CommandLine parse(std::span<const std::string> words);

    [[nodiscard]] AppSettings appliedTo(AppSettings settings) const;
    /// If `--help` was given, writes it to standard output and returns true.
    [[nodiscard]] bool showHelp(std::string_view gameArguments) const;
};

} // namespace hibana::detail
