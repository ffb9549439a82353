#pragma once

#include <hibana/core/callback.hpp>
#include <hibana/core/concat.hpp>
#include <hibana/core/pinned.hpp>

#include <cstdint>
#include <memory>
#include <string_view>

namespace hibana {

/// How much a message matters.
enum class LogLevel : std::uint8_t { Debug, Info, Warning, Error };

/// An app's log. Messages are joined as `concat` joins them. Safe to use from any thread.
class Log : Pinned {
public:
    /// Receives one message at a time, and must not log.
    using Sink = Callback<void(LogLevel, std::string_view)>;

    /// Writes to standard error, or to `sink` if one is given.
    explicit Log(Sink sink = {});
    ~Log();

    /// Drops messages below `level`. The default is `Info`.
    void setLevel(LogLevel level);
    void write(LogLevel level, std::string_view message) const;

    /// The last 200 messages, a line each.
    [[nodiscard]] std::string recent() const;

    /// Each writes one message at its level.
    void debug(const auto&... parts) const { write(LogLevel::Debug, concat(parts...)); }
    void info(const auto&... parts) const { write(LogLevel::Info, concat(parts...)); }
    void warning(const auto&... parts) const { write(LogLevel::Warning, concat(parts...)); }
    void error(const auto&... parts) const { write(LogLevel::Error, concat(parts...)); }

private:
    struct Backend;
    std::unique_ptr<Backend> backend_;
};

} // namespace hibana
