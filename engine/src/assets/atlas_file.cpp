#include "assets/atlas_file.hpp"

#include <hibana/core/error.hpp>
#include <hibana/core/input_file.hpp>
#include <hibana/core/utf8_path.hpp>

#include <algorithm>
#include <map>

namespace hibana {
namespace {

namespace fs = std::filesystem;

/// Tools write the path as it was on the artist's machine, so the image may also just lie beside the file.
fs::path imageOf(const fs::path& file, std::string named) {
    if (named.empty()) {
        return fs::path(file).replace_extension(".png");
    }
    const fs::path path = fromStoredPath(std::move(named));
    const fs::path beside = file.parent_path() / path.filename();
    return !fs::exists(file.parent_path() / path) && fs::exists(beside) ? beside : file.parent_path() / path;
}

AtlasFrame cutOut(const AtlasFile::Frame& frame, const Texture& sheet) {
    const Rect& region = frame.region;
    if (region.size.x < 0 || region.size.y < 0 || Rect{{}, sheet.size()}.intersected(region) != region) {
        throw Error("the x, y, width and height of the frame \"", frame.name,
                    "\" do not lie within the image, which is ", sheet.size().x, "x", sheet.size().y);
    }
    const Vec2 upright = frame.turned ? Vec2{region.size.y, region.size.x} : region.size;
    return {sheet.region(region), frame.size.x > 0 && frame.size.y > 0 ? frame.size : upright, frame.offset,
            frame.turned, frame.name};
}

/// "walk_2.png" and "walk_10.png" make the clip "walk", in that order.
std::vector<AnimationClip> clipsByName(std::span<const AtlasFrame> frames) {
    using Number = std::pair<std::size_t, std::string_view>;
    std::map<std::string_view, std::vector<std::pair<Number, int>>> groups;
    for (int index = 0; const AtlasFrame& frame : frames) {
        std::string_view stem = frame.name;
        if (const std::size_t dot = stem.rfind('.');
            dot != std::string_view::npos && stem.find_first_of("0123456789", dot) == std::string_view::npos) {
            stem = stem.substr(0, dot);
        }
        const std::size_t digits = stem.find_last_not_of("0123456789") + 1;
        const std::string_view number = stem.substr(std::min(stem.find_first_not_of('0', digits), stem.size()));
        stem = stem.substr(0, digits);
        stem = stem.substr(0, stem.find_last_not_of(" _-./") + 1);
        groups[stem.empty() ? "default" : stem].emplace_back(Number{number.size(), number}, index++);
    }
    std::vector<AnimationClip> clips;
    for (auto& [name, members] : groups) {
        std::ranges::sort(members);
        AnimationClip& clip = clips.emplace_back(AnimationClip{std::string(name)});
        std::ranges::transform(members, std::back_inserter(clip.frames),
                               [](const auto& member) { return member.second; });
    }
    return clips;
}

} // namespace

SpriteAtlas loadAtlas(const fs::path& file, FunctionRef<Texture(const fs::path&)> loadImage) {
    try {
        const std::string text = readInputFile(file, SpriteAtlas::largestFile);
        AtlasFile read = text.find('<') < text.find('{') ? readAtlasXml(text) : readAtlasJson(text);
        if (read.frames.empty()) {
            throw Error("it lists no frames");
        }
        const Texture sheet = loadImage(imageOf(file, read.image));
        std::vector<AtlasFrame> frames;
        frames.reserve(read.frames.size());
        for (const AtlasFile::Frame& frame : read.frames) {
            frames.push_back(cutOut(frame, sheet));
        }
        std::vector<AnimationClip> clips = read.clips.empty() ? clipsByName(frames) : std::move(read.clips);
        return {std::move(frames), std::move(clips)};
    } catch (const std::runtime_error& cause) {
        throw Error("cannot load the atlas ", toUtf8(file), ": ", cause.what());
    }
}

} // namespace hibana
