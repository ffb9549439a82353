#pragma once

#include "feed.hpp"

#include <sndfile.h>

#include <fstream>

namespace hibana {

/// A file that is decoded as it is read. Its errors give only the cause.
class SoundFile final : public Feed {
public:
    explicit SoundFile(const std::filesystem::path& file);

    /// Throws if the file ends at this frame, and its header promised more.
    void requireEndNear(std::int64_t frame) const;
    /// The same by a look at its end. It then goes back to its start.
    void requireWhole();

    [[nodiscard]] SampleFormat format() const override { return {info_.samplerate, info_.channels}; }
    [[nodiscard]] std::int64_t length() const override { return info_.frames; }
    std::size_t read(std::span<float> samples) override;
    void seek(std::int64_t frame) override;
    [[nodiscard]] bool endsEarlyAt(std::int64_t frame) const override { return frame < promisedLength(); }

private:
    /// The least length that the header stands for.
    [[nodiscard]] std::int64_t promisedLength() const;
    [[nodiscard]] bool isDataChunkCut() const;
    /// Exact only if the format loses nothing.
    void jumpTo(std::int64_t frame);

    std::ifstream stream_;
    std::int64_t bytes_;
    SF_INFO info_{};
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> decoder_{nullptr, sf_close};
    bool lost_ = false;
};

} // namespace hibana
