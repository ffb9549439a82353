#include "cell_data.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <array>
#include <bit>
#include <charconv>
#include <cstring>

namespace hibana::tiled {
namespace {

static_assert(std::endian::native == std::endian::little, "Tiled's ids are read as they lie in memory.");

using Ids = std::vector<std::uint32_t>;

bool isSpace(char letter) { return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t'; }

Ids readCsv(std::string_view text, std::size_t count) {
    Ids ids;
    ids.reserve(std::min(count, text.size() / 2 + 1));
    const char* at = std::to_address(text.begin());
    const char* const end = std::to_address(text.end());
    const auto skipSpace = [&] {
        while (at != end && isSpace(*at)) {
            ++at;
        }
    };
    for (skipSpace(); at != end; skipSpace()) {
        const auto [stop, failure] = std::from_chars(at, end, ids.emplace_back());
        at = stop;
        skipSpace();
        if (failure != std::errc{} || (at != end && *at != ',')) {
            throw Error("item ", ids.size() - 1, " of its data is not a tile id and a comma");
        }
        at += at != end ? 1 : 0;
    }
    return ids;
}

std::string readBase64(std::string_view text) {
    static constexpr auto values = [] {
        std::array<int, 256> table{};
        table.fill(-1);
        for (int value = 0;
             const char digit : std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/")) {
            table[static_cast<unsigned char>(digit)] = value++;
        }
        return table;
    }();
    std::string bytes(text.size() / 4 * 3 + 3, '\0');
    char* out = bytes.data();
    std::uint32_t bits = 0;
    unsigned held = 0;
    for (const char letter : text) {
        if (const int value = values[static_cast<unsigned char>(letter)]; value >= 0) {
            bits = bits << 6U | static_cast<unsigned>(value);
            if (held += 6; held >= 8) {
                *out++ = static_cast<char>(bits >> (held -= 8));
            }
        } else if (!isSpace(letter) && letter != '=') {
            throw Error("its data is not base64");
        }
    }
    bytes.resize(static_cast<std::size_t>(out - bytes.data()));
    return bytes;
}

/// How data fits the room that it is inflated into.
enum class Inflated : std::uint8_t { Exactly, TooLong, ShortOrDamaged };

Inflated inflateZlib(std::string_view bytes, std::span<std::byte> out) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
    constexpr int eitherHeader = MAX_WBITS + 32;
    const bool whole = inflateInit2(&stream, eitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (stream.avail_out != 0) {
        return Inflated::ShortOrDamaged;
    }
    return whole ? Inflated::Exactly : Inflated::TooLong;
}

Inflated inflateZstd(std::string_view bytes, std::span<std::byte> out) {
    const std::size_t result = ZSTD_decompress(out.data(), out.size(), bytes.data(), bytes.size());
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) {
        return Inflated::TooLong;
    }
    return result == out.size() ? Inflated::Exactly : Inflated::ShortOrDamaged;
}

Ids readBinary(const std::string& bytes, std::string_view compression, std::size_t count) {
    if (compression.empty()) {
        Ids ids((bytes.size() + 3) / 4);
        std::ranges::copy(std::as_bytes(std::span(bytes)), std::as_writable_bytes(std::span(ids)).begin());
        if (bytes.size() % 4 != 0) {
            throw Error("its data ends in the middle of a tile id");
        }
        return ids;
    }
    if (compression != "zlib" && compression != "gzip" && compression != "zstd") {
        throw Error("its compression is \"", compression.substr(0, 60), "\", and not zlib, gzip or zstd");
    }
    // A large layer gets more room only once its data has filled the last.
    constexpr std::size_t firstRoom = std::size_t{1} << 20U;
    for (std::size_t room = firstRoom;; room *= 4) {
        Ids ids(std::min(room, count));
        const Inflated inflated =
            (compression == "zstd" ? inflateZstd : inflateZlib)(bytes, std::as_writable_bytes(std::span(ids)));
        if (inflated != (room < count ? Inflated::TooLong : Inflated::Exactly)) {
            throw Error("its ", compression, " data is damaged, or does not decompress to its ", count, " cells");
        }
        if (room >= count) {
            return ids;
        }
    }
}

} // namespace

Ids readCellData(const Element& holder, std::string_view encoding, std::string_view compression, std::size_t count) {
    return holder.trying([&] {
        const std::string* data = holder.find("data");
        if (data != nullptr && encoding != "csv" && encoding != "base64") {
            throw Error("its encoding is \"", encoding.substr(0, 60), "\", and not csv or base64");
        }
        Ids ids = holder.ids;
        if (data != nullptr) {
            ids = encoding == "csv" ? readCsv(*data, count) : readBinary(readBase64(*data), compression, count);
        }
        if (ids.size() != count) {
            throw Error("it has ", count, " cells, but data for ", ids.size());
        }
        return ids;
    });
}

} // namespace hibana::tiled
