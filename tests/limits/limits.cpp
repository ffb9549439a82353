// Input past each stated limit is refused by an Error that names the cause, and not by running out of memory.

#include "support/support.hpp"

#include <hibana/tiled.hpp>
#include <hibana/ui.hpp>
#if __has_include(<hibana/audio.hpp>)
#include <hibana/audio.hpp>
#endif

#include <cstdlib>
#include <fstream>
#include <sys/resource.h>
#include <unistd.h>

using namespace test;
using namespace std::string_view_literals;

namespace {

constexpr int mebi = 1 << 20;
constexpr int gibi = 1 << 30;

/// While it lives, the process's address space can grow by 256 MiB and no more.
class MemoryCap : Pinned {
public:
    MemoryCap() {
        rlim_t pages = 0;
        std::ifstream("/proc/self/statm") >> pages;
        REQUIRE((pages > 0 && getrlimit(RLIMIT_AS, &before_) == 0));
        const rlim_t wanted = pages * static_cast<rlim_t>(sysconf(_SC_PAGESIZE)) + rlim_t{256} * mebi;
        const rlimit capped{std::min(wanted, before_.rlim_cur), before_.rlim_max};
        REQUIRE(setrlimit(RLIMIT_AS, &capped) == 0);
    }
    ~MemoryCap() { setrlimit(RLIMIT_AS, &before_); }

private:
    rlimit before_{};
};

struct Limit {
    const char* what;
    int most;
    int farPast;
    const char* cause;
    /// Makes an input of that amount, and hands it to the engine.
    std::function<void(int)> give;
};

std::string outcomeOf(const std::function<void(int)>& give, int amount) {
    try {
        const MemoryCap cap;
        give(amount);
        return "accepted";
    } catch (const Error& refusal) {
        return refusal.what();
    } catch (const std::bad_alloc&) {
        return "out of memory";
    }
}

void checkAll(std::initializer_list<Limit> limits) {
    for (const Limit& limit : limits) {
        for (const int amount : {limit.most + 1, limit.farPast}) {
            INFO(limit.what << ": " << amount);
            CHECK_THAT(outcomeOf(limit.give, amount), Contains(limit.cause));
        }
    }
}

std::size_t sized(int count) { return static_cast<std::size_t>(count); }

std::string repeated(std::string_view text, int times) {
    const std::size_t size = text.size() * sized(times);
    std::string all(text.substr(0, size));
    all.reserve(size);
    while (all.size() < size) {
        all.append(all, 0, size - all.size());
    }
    return all;
}

/// A number's bytes, from the lowest; and from the highest.
std::string little(std::int64_t number, int size) {
    std::string bytes;
    for (int i = 0; i < size; ++i) {
        bytes += static_cast<char>(number >> (8 * i));
    }
    return bytes;
}
std::string big(std::int64_t number, int size) {
    std::string bytes = little(number, size);
    std::ranges::reverse(bytes);
    return bytes;
}

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    unsigned bits = 0;
    unsigned held = 0;
    for (const char byte : bytes) {
        bits = bits << 8U | static_cast<unsigned char>(byte);
        for (held += 8; held >= 6; held -= 6) {
            text += digits[bits >> (held - 6) & 63U];
        }
    }
    return held > 0 ? text + digits[bits << (6 - held) & 63U] : text;
}

/// That many zeros as one block of fixed codes, in which 13 bits repeat the last byte 258 times.
std::string zlibZeros(int count) {
    std::string bytes = "\x78\x01";
    unsigned bits = 0;
    unsigned held = 0;
    const auto put = [&](unsigned code, unsigned width, int times) {
        for (; times > 0; --times) {
            bits |= code << held;
            for (held += width; held >= 8; held -= 8, bits >>= 8U) {
                bytes += static_cast<char>(bits);
            }
        }
    };
    put(0b011, 3, 1);
    put(0x0C, 8, 1 + (count - 1) % 258);
    put(0xA3, 13, (count - 1) / 258);
    put(0, 14, 1); // The end of the block, and of its last byte.
    return bytes + big(count % 65521, 2) + big(1, 2);
}

/// That many zeros as blocks that each repeat one byte.
std::string zstdZeros(int count) {
    constexpr int longest = 1 << 17;
    const auto block = [](int size, bool last) { return little(size << 3 | (last ? 3 : 2), 4); };
    return concat("\x28\xB5\x2F\xFD\x00\x38"sv, repeated(block(longest, false), (count - 1) / longest),
                  block(1 + (count - 1) % longest, true));
}

struct Game {
    /// A file whose rest, after `start`, is zeros that take no room on the disk.
    [[nodiscard]] std::filesystem::path sparse(int size, std::string_view start = {}) const {
        std::filesystem::path file = folder.write("input", start);
        std::filesystem::resize_file(file, sized(size));
        return file;
    }

    TempFolder folder;
    App app = blindApp().use<UIManager>().use<TiledPlugin>().build();
    Scene& scene = sceneOf(app);
    Assets& assets = app.get<Assets>();
    Renderer& renderer = app.get<Renderer>();
    TiledPlugin& tiled = app.get<TiledPlugin>();
};

} // namespace

TEST_CASE("the cap stops what a missing check would allocate") {
    const auto twoImages = [](int side) { return std::pair(Image({side, side}), Image({side, side})); };
    CHECK(outcomeOf(twoImages, 8192) == "out of memory");
    CHECK(outcomeOf(twoImages, 1024) == "accepted");
}

TEST_CASE_METHOD(Game, "the sizes of files") {
    auto& pads = app.get<Gamepads>();
    const Storage storage(folder.path());
    checkAll({
        {"font", 256 * mebi, gibi, "limit of 256 MiB", [&](int n) { return assets.font(sparse(n)); }},
        {"shader", mebi, gibi, "limit of 1 MiB", [&](int n) { return assets.shader(sparse(n)); }},
        {"atlas", 16 * mebi, gibi, "limit of 16 MiB", [&](int n) { return assets.atlas(sparse(n)); }},
        {"map", 64 * mebi, gibi, "limit of 64 MiB", [&](int n) { return tiled.map(sparse(n)); }},
        {"mappings", 4 * mebi, gibi, "limit of 4 MiB", [&](int n) { return pads.loadMappings(sparse(n)); }},
        {"replay", 256 * mebi, gibi, "limit of 256 MiB", [&](int n) { return blindApp().replay(sparse(n)).build(); }},
        {"save", 64 * mebi, gibi, "limit of 64 MiB", [&](int n) { return storage.load(toUtf8(sparse(n).filename())); }},
    });
}

TEST_CASE_METHOD(Game, "the lengths of texts and bytes in memory") {
    // The system gives so large a block its pages only when they are touched.
    const std::unique_ptr<void, void (*)(void*)> block(std::calloc(gibi, 1), std::free);
    REQUIRE(block != nullptr);
    const auto zeros = [&](int n) { return std::string_view(static_cast<const char*>(block.get()), sized(n)); };
    const auto bytes = [&](int n) { return std::span(static_cast<const std::byte*>(block.get()), sized(n)); };
    checkAll({
        {"font", 256 * mebi, gibi, "limit of 256 MiB", [&](int n) { return Font::fromMemory(bytes(n)); }},
        {"shader", mebi, gibi, "limit of 1 MiB", [&](int n) { return renderer.createShader(zeros(n)); }},
        {"text", 16 * mebi, gibi, "limit of 16 MiB", [&](int n) { scene.add<Text>()->setText(zeros(n)); }},
        {"field", mebi, gibi, "limit is 1 MiB", [&](int n) { scene.add<TextInput>()->setText(zeros(n)); }},
        {"bindings", mebi, gibi, "limit of 1 MiB", [&](int n) { app.get<InputMap>().fromJson(zeros(n)); }},
        {"save", 64 * mebi, gibi, "limit of 64 MiB", [&](int n) { Storage().write("save", zeros(n)); }},
        {"save's name", 120, mebi, "1 to 120 bytes", [](int n) { Storage().write(repeated("a", n), ""); }},
    });
}

TEST_CASE_METHOD(Game, "the nesting of JSON") {
    const auto file = [&](int n) { return folder.write("deep.json", repeated("[", n)); };
    const Storage storage(folder.path());
    const char* nested = "nested past the limit of 64";
    checkAll({
        {"atlas", 64, 16 * mebi, nested, [&](int n) { return assets.atlas(file(n)); }},
        {"save", 64, 16 * mebi, nested, [&](int n) { return storage.load(toUtf8(file(n).filename())); }},
        {"bindings", 64, mebi, nested, [&](int n) { app.get<InputMap>().fromJson(repeated("[", n)); }},
    });
}

TEST_CASE_METHOD(Game, "the sizes of images and windows") {
    const auto load = [&](const auto&... header) { return assets.texture(sparse(200, concat(header...))); };
    const auto png = [&](int x, int y) { return load("\x89PNG\r\n\x1A\n\0\0\0\rIHDR"sv, big(x, 4), big(y, 4)); };
    const auto jpeg = [&](int n) { return load("\xFF\xD8\xFF\xC0\0\x0B\x08"sv, big(n, 2), big(n, 2), "\1\1\x11"); };
    const auto gif = [&](int n) { return load("GIF89a", little(n, 2), little(n, 2)); };
    const auto tga = [&](int n) { return load("\0\0\2\0\0\0\0\0\0\0\0\0"sv, little(n, 2), little(n, 2), "\x18"); };
    const auto bmp = [&](int n) {
        return load("BM", little(0, 8), little(54, 4), little(40, 4), little(n, 4), little(n, 4), "\1\0\x18"sv);
    };
    const char* image = "limit of 16384 pixels a side and 67108864 in all";
    Window& window = scene.window();
    checkAll({
        {"PNG's width", 16384, gibi, image, [&](int n) { return png(n, 1); }},
        {"PNG's area", 8192, 16384, image, [&](int n) { return png(n, 8192); }},
        {"JPEG", 8192, 65535, image, jpeg},
        {"GIF", 8192, 65535, image, gif},
        {"TGA", 8192, 65535, image, tga},
        {"BMP", 8192, mebi, image, bmp},
        {"image in memory", 8192, gibi, image, [](int n) { return Image({n, 8192}); }},
        {"target", 8192, gibi, image, [&](int n) { return renderer.createTarget({n, 8192}); }},
        {"window", 16384, gibi, "from 1 to 16384", [](int n) { return blindApp({n, 1}).build(); }},
        {"canvas", 16384, gibi, "from 1 to 16384", [&](int n) { window.setCanvas(CanvasConfig{{n, 1}}); }},
        {"icon", 1024, 16384, "limit of 1024", [&](int n) { window.setIcon(Image({n, 1})); }},
        {"cursor", 1024, 16384, "limit of 1024", [&](int n) { window.setCursor(Image({n, 1}), {}); }},
    });
}

TEST_CASE_METHOD(Game, "counts") {
    const Texture dot = solid(app, {1, 1}, red);
    TileGrid tiles(SpriteSheet(dot, {{1, 1}}), {1, 1});
    const auto sheet = [&](int n) { return SpriteSheet(dot.region({{}, {n, 1}}), {{1, 1}}); };
    const auto slide = [&](int size, int way) { return moveAndSlide(tiles, {{}, {size, 1}}, {way, 0}); };
    const auto tags = [&](int n) {
        const std::string_view frame = R"({"frame": {"x": 0, "y": 0, "w": 1, "h": 1}})";
        return assets.atlas(
            folder.write("atlas.json", concat(R"({"frames": [)", repeated(concat(frame, ","), 2047), frame,
                                              R"(], "meta": {"frameTags": [)",
                                              repeated(R"({"name": "a", "from": 0, "to": 2047},)", n / 2048),
                                              R"({"name": "b", "from": 0, "to": 0}]}})")));
    };
    const auto bindings = [&](int n) {
        app.get<InputMap>().fromJson(concat(R"({"version": 1, "actions": {"Jump": [)",
                                            repeated(R"({"key": "A"},)", n - 1), R"({"key": "A"}]}})"));
    };
    const char* fill = "1048576 a side and 67108864 in all";
    checkAll({
        {"sheet's frames", mebi, gibi, "1 to 1048576 frames", sheet},
        {"tags' frames", mebi, 64 * mebi, "more than 1048576 frames", tags},
        {"polygon's points", 65536, 8 * mebi, "limit is 65536",
         [](int n) { return Outline(std::vector<Vec2>(sized(n))); }},
        {"particles", 4 * mebi, gibi, "0 to 4194304", [](int n) { return Particles(ParticleEffect{.cap = n}); }},
        {"fill's side", mebi, gibi, fill, [&](int n) { tiles.fill({{}, {n, 1}}, {0}); }},
        {"fill's area", 8192, mebi, fill, [&](int n) { tiles.fill({{}, {n, 8192}}, {0}); }},
        {"line of tiles", mebi, gibi, "limit of 1048576", [&](int n) { tiles.line({1, 0}, {n, 0}, {0}); }},
        {"sliding box", 4096, gibi, "at most 4096 cells", [&](int n) { return slide(n, 1); }},
        {"slide", 4096, gibi, "at most 4096 cells", [&](int n) { return slide(1, n); }},
        {"action's bindings", 256, 10'000, "more than 256 bindings", bindings},
        {"pad's slot", 7, gibi, "from 0 to 7", [&](int n) { return scene.gamepads()[n].isConnected(); }},
    });
}

TEST_CASE_METHOD(Game, "clips and targets in one drawing") {
    const Vec2 size{8, 8};
    const RenderTarget picture = renderer.createTarget(size);
    const RenderTarget other = renderer.createTarget(size);
    const auto entering = [&](const std::function<void(RenderQueue&)>& enter) {
        return [&, enter](int n) {
            renderer.drawInto(picture, std::nullopt, [&](RenderQueue& queue) {
                for (int i = 0; i < n; ++i) {
                    enter(queue);
                }
            });
        };
    };
    checkAll({
        {"rounded trims", 8, gibi, "more than 8 deep", entering([&](RenderQueue& queue) { queue.trim({}, size, 2); })},
        {"masks", 4, gibi, "more than 4 deep", entering([&](RenderQueue& queue) { queue.mask(other, {}, size); })},
        {"targets", 1024, gibi, "more than 1024",
         entering([&](RenderQueue& queue) { queue.redirect(other, {}, size); })},
    });
}

TEST_CASE_METHOD(Game, "maps") {
    int count = 0; // A map that loads is cached by its name.
    const auto load = [&](const std::string& text) { return tiled.map(folder.write(concat("map", ++count), text)); };
    const auto json = [&](const auto&... inside) { return load(concat("{", inside..., "}")); };
    const auto xml = [&](const auto&... inside) {
        return load(concat(R"(<map width="1" height="1" tilewidth="2" tileheight="2">)", inside..., "</map>"));
    };
    const auto layer = [&](int width, int height, const char* compression, const std::string& data) {
        return xml(R"(<layer width=")", width, R"(" height=")", height, R"("><data encoding="base64" compression=")",
                   compression, R"(">)", base64(data), "</data></layer>");
    };
    const auto tileset = [](int n) { return concat(R"(<tileset firstgid="1"><tile id=")", n - 1, R"("/></tileset>)"); };
    const auto chain = [&](int n) {
        for (int file = 2; file <= n; ++file) {
            const std::string next = file < n ? concat(R"(template=")", file + 1, R"(.tx")") : "";
            static_cast<void>(folder.write(concat(file, ".tx"), concat("<template><object ", next, "/></template>")));
        }
        return xml(R"(<objectgroup><object template="2.tx"/></objectgroup>)");
    };
    const auto copies = [&](int n) {
        static_cast<void>(
            folder.write("long.tx", concat(R"(<template><object name=")", repeated("a", mebi), R"("/></template>)")));
        return xml(repeated(R"(<objectgroup><object template="long.tx"/></objectgroup>)", n));
    };
    Image({1, 1}, red).save(folder.path() / "dot.png");
    const std::string_view sky = R"(<imagelayer repeatx="1" repeaty="1"><image source="dot.png"/></imagelayer>)";
    const char* inflated = "does not decompress to its 64 cells";
    checkAll({
        {"XML's elements", mebi, 8 * mebi, "limit of 1048576 elements",
         [&](int n) { return xml(repeated("<a/>", n - 1)); }},
        {"XML's depth", 64, 100'000, "nested past the limit of 64",
         [&](int n) { return xml(repeated("<group>", n - 1), repeated("</group>", n - 1)); }},
        {"JSON's depth", 64, 100'000, "nested past the limit of 64",
         [&](int n) { return json(repeated(R"("layers": [{)", n - 1), repeated("}]", n - 1)); }},
        {"chain of files", 64, 500, "limit of 64 files", chain},
        {"cells", 8192, mebi, "limit of 67108864 cells", [&](int n) { return layer(n, 8192, "zlib", zlibZeros(4)); }},
        {"zlib's bytes", 256, 512 * mebi, inflated, [&](int n) { return layer(8, 8, "zlib", zlibZeros(n)); }},
        {"zstd's bytes", 256, gibi, inflated, [&](int n) { return layer(8, 8, "zstd", zstdZeros(n)); }},
        {"tiles of one set", mebi, gibi, "from 0 to 1048575", [&](int n) { return xml(tileset(n)); }},
        {"tiles of all sets", mebi, gibi, "limit of 1048576 tiles",
         [&](int n) { return xml(tileset(1), repeated(tileset(mebi), n / mebi)); }},
        {"MiB of copies", 512, 10'000, "limit of 536870912 bytes", copies},
        {"repeating layers", 256, 10'000, "limit of 256 repeating", [&](int n) { return xml(repeated(sky, n)); }},
    });
    // Only once, because JSON's elements are counted as they are made, which is slow without optimisation.
    const auto objects = [&](int n) { return json(R"("a": [{})", repeated(",{}", n - 2), "]"); };
    CHECK_THAT(outcomeOf(objects, 2 * mebi), Contains("limit of 1048576 elements"));
    const auto drawSkies = [&](int n) {
        scene.add<TiledLevel>(xml(repeated(sky, n)));
        app.step();
    };
    CHECK(outcomeOf(drawSkies, 256) == "accepted");
    // So it is the size that is refused, and not the way in which the data was written.
    for (const auto& packing : {std::pair("zlib", &zlibZeros), std::pair("zstd", &zstdZeros)}) {
        CHECK_NOTHROW(layer(1025, 1024, packing.first, packing.second(4 * 1025 * 1024)));
        const auto cutShort = [&](int n) { return layer(n, n, packing.first, packing.second(5 * mebi)); };
        CHECK_THAT(outcomeOf(cutShort, 8192), Contains("does not decompress"));
    }
}

#if __has_include(<hibana/audio.hpp>)
TEST_CASE_METHOD(Game, "sounds") {
    App player = blindApp().use<Audio>().build();
    auto& audio = player.get<Audio>();
    const auto wav = [&](int frames, int rate, int channels) {
        const int frame = 2 * channels;
        const int data = frames * frame;
        return audio.sound(
            sparse(44 + data, concat("RIFF", little(36 + data, 4), "WAVEfmt ", little(16, 4), little(1, 2),
                                     little(channels, 2), little(rate, 4), little(std::int64_t{rate} * frame, 4),
                                     little(frame, 2), little(16, 2), "data", little(data, 4))));
    };
    const auto stream = [&](int n) { audio.openStream({1000, 1}).write(std::vector<float>(sized(n))); };
    const char* format = "one or two channels and a rate from 1000 to 192000";
    checkAll({
        {"samples", 64 * mebi, 512 * mebi, "more than 67108864 samples", [&](int n) { return wav(n, 48'000, 1); }},
        {"rate", 192'000, 10'000'000, format, [&](int n) { return wav(100, n, 1); }},
        {"channels", 2, 200, format, [&](int n) { return wav(100, 48'000, n); }},
        {"stream's milliseconds", 60'000, 6'000'000, "60 seconds at most", stream},
    });
    CHECK(std::ssize(wav(mebi + 1, 48'000, 2).samples()) == 2 * mebi + 2);
    const auto flacHeader = [&](std::int64_t frames) {
        const std::int64_t mono16Bits = std::int64_t{48'000} << 44U | std::int64_t{15} << 36U;
        return Sound::load(
            sparse(42, concat("fLaC\x80\0\0\x22\x10\0\x10\0"sv, big(0, 6), big(mono16Bits | frames, 8))));
    };
    CHECK_THAT(outcomeOf(flacHeader, 64 * mebi), Contains("cut off or damaged"));
}
#endif
