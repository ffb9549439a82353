#include "sound_file.hpp"

#include <hibana/core/error.hpp>
#include <hibana/core/input_file.hpp>

#include <array>

namespace hibana {
namespace {

constexpr const char* cutOff = "it is cut off or damaged";

std::istream& streamAt(void* stream) {
    static_cast<std::istream*>(stream)->clear();
    return *static_cast<std::istream*>(stream);
}

sf_count_t tellIn(void* stream) { return streamAt(stream).tellg(); }

sf_count_t seekIn(sf_count_t offset, int whence, void* stream) {
    const auto from = whence == SEEK_SET ? std::ios::beg : std::ios::cur;
    return streamAt(stream).seekg(offset, whence == SEEK_END ? std::ios::end : from).tellg();
}

sf_count_t lengthOf(void* stream) {
    const sf_count_t here = tellIn(stream);
    const sf_count_t end = seekIn(0, SEEK_END, stream);
    seekIn(here, SEEK_SET, stream);
    return end;
}

sf_count_t readIn(void* bytes, sf_count_t count, void* stream) {
    return streamAt(stream).read(static_cast<char*>(bytes), count).gcount();
}

/// Newer versions of the library play an Ogg file up to the cut, without a word.
bool isLastOggPageCut(const std::filesystem::path& file, std::int64_t bytes) {
    constexpr std::int64_t longestPage = 65307;
    constexpr std::size_t header = 27;
    std::string tail(static_cast<std::size_t>(std::min(bytes, longestPage)), '\0');
    openInputFile(file).seekg(-std::ssize(tail), std::ios::end).read(tail.data(), std::ssize(tail));
    const std::size_t start = tail.rfind(std::string_view("OggS\0", 5));
    if (start == std::string::npos || tail.size() - start < header) {
        return start != std::string::npos;
    }
    // The header ends with the number of segments, and their sizes follow it.
    const std::size_t segments = static_cast<unsigned char>(tail[start + header - 1]);
    std::size_t end = start + header + segments;
    for (const char size : std::string_view(tail).substr(start + header, segments)) {
        end += static_cast<unsigned char>(size);
    }
    return end > tail.size();
}

} // namespace

SoundFile::SoundFile(const std::filesystem::path& file)
    : stream_(openInputFile(file)), bytes_(lengthOf(static_cast<std::istream*>(&stream_))) {
    // Given a name, the library would take any bytes for sound if the extension is that of a format with no header.
    SF_VIRTUAL_IO io{lengthOf, seekIn, readIn, nullptr, tellIn};
    decoder_.reset(sf_open_virtual(&io, SFM_READ, &info_, static_cast<std::istream*>(&stream_)));
    constexpr std::array containers{SF_FORMAT_WAV, SF_FORMAT_WAVEX, SF_FORMAT_OGG, SF_FORMAT_FLAC, SF_FORMAT_MPEG};
    if (!decoder_ || std::ranges::count(containers, info_.format & SF_FORMAT_TYPEMASK) == 0) {
        throw Error("it is not a whole WAV, Ogg, FLAC or MP3 file");
    }
    static_cast<void>(format().checked());
    const bool isOgg = (info_.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
    if (info_.frames == SF_COUNT_MAX || isDataChunkCut() || (isOgg && isLastOggPageCut(file, bytes_))) {
        throw Error(cutOff);
    }
    if (info_.frames <= 0) {
        throw Error("it has no samples");
    }
}

/// The library shortens such a WAV file without a word.
bool SoundFile::isDataChunkCut() const {
    constexpr std::int64_t shortestHeader = 44;
    constexpr unsigned writtenToAPipe = 0x7FFF0000;
    SF_CHUNK_INFO chunk{"data", 4, 0, nullptr};
    const SF_CHUNK_ITERATOR* found = sf_get_chunk_iterator(decoder_.get(), &chunk);
    return found != nullptr && sf_get_chunk_size(found, &chunk) == SF_ERR_NO_ERROR && chunk.datalen < writtenToAPipe &&
           chunk.datalen + shortestHeader > bytes_;
}

std::int64_t SoundFile::promisedLength() const {
    // An MP3 file may have no length of its own, and then the library estimates one.
    constexpr std::int64_t twoMp3Frames = 2304;
    const bool estimated = (info_.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG;
    return estimated ? std::max<std::int64_t>(length() - length() / 50 - twoMp3Frames, 1) : length();
}

void SoundFile::requireEndNear(std::int64_t frame) const {
    if (endsEarlyAt(frame)) {
        throw Error(cutOff);
    }
}

void SoundFile::requireWhole() {
    std::array<float, 2> frame{};
    jumpTo(promisedLength() - 1);
    if (read(frame) == 0) {
        throw Error(cutOff);
    }
    seek(0);
}

std::size_t SoundFile::read(std::span<float> samples) {
    const sf_count_t frames =
        lost_ ? 0 : sf_readf_float(decoder_.get(), samples.data(), std::ssize(samples) / info_.channels);
    return static_cast<std::size_t>(std::max<sf_count_t>(frames, 0) * info_.channels);
}

void SoundFile::jumpTo(std::int64_t frame) { lost_ = sf_seek(decoder_.get(), frame, SEEK_SET) != frame; }

void SoundFile::seek(std::int64_t frame) {
    if (const int container = info_.format & SF_FORMAT_TYPEMASK;
        container != SF_FORMAT_OGG && container != SF_FORMAT_MPEG) {
        jumpTo(frame);
        return;
    }
    // The library's own jump leaves an MP3 silent for a while, and misses in Vorbis if it is short and forwards or
    // lands in the last page. So this jumps to a safe place before the frame, and decodes from there.
    constexpr std::int64_t runUp = 32'768;
    constexpr std::int64_t longestPage = std::int64_t{255} * 1024;
    std::int64_t place = std::min(frame, length() - longestPage) - runUp;
    jumpTo(0);
    if (place > std::int64_t{3} * info_.samplerate) {
        jumpTo(place);
    } else {
        place = 0;
    }
    std::array<float, 4096> dropped{};
    for (auto left = static_cast<std::size_t>((frame - place) * info_.channels); left > 0 && !lost_;) {
        const std::size_t given = read(std::span(dropped).first(std::min(left, dropped.size())));
        lost_ = given == 0;
        left -= given;
    }
}

} // namespace hibana
