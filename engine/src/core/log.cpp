#include <hibana/core/log.hpp>

#include <spdlog/logger.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/sinks/ringbuffer_sink.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include <algorithm>
#include <array>
#include <mutex>

namespace hibana {
namespace {

/// Indexed by `LogLevel`.
constexpr std::array spdlogLevels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn, spdlog::level::err};

class CallbackSink final : public spdlog::sinks::base_sink<std::mutex> {
public:
    explicit CallbackSink(Log::Sink sink) : sink_(std::move(sink)) {}

protected:
    void sink_it_(const spdlog::details::log_msg& message) override {
        const auto level = std::ranges::find(spdlogLevels, message.level) - spdlogLevels.begin();
        sink_(static_cast<LogLevel>(level), {message.payload.data(), message.payload.size()});
    }
    void flush_() override {}

private:
    Log::Sink sink_;
};

spdlog::sink_ptr makeSink(Log::Sink sink) {
    if (sink) {
        return std::make_shared<CallbackSink>(std::move(sink));
    }
    return std::make_shared<spdlog::sinks::stderr_color_sink_mt>();
}

} // namespace

struct Log::Backend : spdlog::logger {
    using logger::logger;

    std::shared_ptr<spdlog::sinks::ringbuffer_sink_mt> recent =
        std::make_shared<spdlog::sinks::ringbuffer_sink_mt>(200);
};

Log::Log(Sink sink) : backend_(std::make_unique<Backend>("hibana", makeSink(std::move(sink)))) {
    backend_->sinks().push_back(backend_->recent);
    backend_->set_pattern("%T.%e %^%l%$: %v");
}

Log::~Log() = default;

void Log::setLevel(LogLevel level) { backend_->set_level(spdlogLevels.at(static_cast<std::size_t>(level))); }

std::string Log::recent() const {
    std::string text;
    for (const std::string& line : backend_->recent->last_formatted()) {
        text += line;
    }
    return text;
}

void Log::write(LogLevel level, std::string_view message) const {
    backend_->log(spdlogLevels.at(static_cast<std::size_t>(level)),
                  spdlog::string_view_t(message.data(), message.size()));
}

} // namespace hibana
