#include "assets/atlas_file.hpp"
#include "core/json_field.hpp"

#include <algorithm>

namespace hibana {
namespace {

/// The parsed object has them sorted, and tags count frames in the order of the file.
std::vector<std::string> frameNamesInOrder(std::string_view text) {
    std::vector<std::string> names;
    bool inFrames = false;
    const auto noteKey = [&](int depth, Json::parse_event_t event, const Json& key) {
        if (event == Json::parse_event_t::key && depth == 1) {
            inFrames = key == "frames";
        } else if (event == Json::parse_event_t::key && depth == 2 && inFrames) {
            names.push_back(key.get<std::string>());
        }
        return event != Json::parse_event_t::key; // Nothing is kept.
    };
    [[maybe_unused]] const Json nothing = Json::parse(text, noteKey, true, true);
    return names;
}

AtlasFile::Frame readFrame(const JsonField& json, std::string name) {
    const auto pair = [](const JsonField& object, const char* x, const char* y) {
        return Vec2{object[x].number(), object[y].number()};
    };
    AtlasFile::Frame frame{std::move(name), {pair(json["frame"], "x", "y"), pair(json["frame"], "w", "h")}};
    frame.turned = json["rotated"] && json["rotated"].boolean();
    if (frame.turned) {
        std::swap(frame.region.size.x, frame.region.size.y);
    }
    if (json["sourceSize"] && json["spriteSourceSize"]) {
        frame.size = pair(json["sourceSize"], "w", "h");
        frame.offset = pair(json["spriteSourceSize"], "x", "y");
    }
    return frame;
}

AnimationClip clipOf(std::string name, std::span<const float> seconds, int from, int to) {
    AnimationClip clip{.name = std::move(name), .seconds = {}};
    for (int frame = from, step = from <= to ? 1 : -1; frame != to + step; frame += step) {
        clip.frames.push_back(frame);
        clip.seconds.push_back(seconds[static_cast<std::size_t>(frame)]);
    }
    return clip;
}

AnimationClip readTag(const JsonField& tag, std::span<const float> seconds) {
    const int last = static_cast<int>(seconds.size()) - 1;
    const int from = tag["from"].whole(0, last);
    const int to = tag["to"].whole(from, last);
    const std::string direction = tag["direction"] ? tag["direction"].text() : "forward";
    if (direction != "forward" && direction != "reverse" && direction != "pingpong" &&
        direction != "pingpong_reverse") {
        tag["direction"].refuse("forward, reverse, pingpong or pingpong_reverse");
    }
    const bool reversed = direction.ends_with("reverse");
    AnimationClip clip = clipOf(tag["name"].text(), seconds, reversed ? to : from, reversed ? from : to);
    clip.loop = direction.starts_with("pingpong") ? LoopMode::PingPong : LoopMode::Repeat;
    clip.passes = tag["repeat"] ? tag["repeat"].whole(0, 0xFFFF) : 0;
    return clip;
}

} // namespace

AtlasFile readAtlasJson(std::string_view text) {
    const Json json = parseJson(text);
    const JsonField root(json);
    const JsonField frames = root["frames"];
    AtlasFile file{.image = root["meta"]["image"] ? root["meta"]["image"].text() : ""};
    std::vector<float> seconds;
    bool timed = false;
    const auto add = [&](const JsonField& frame, std::string name) {
        file.frames.push_back(readFrame(frame, std::move(name)));
        timed = timed || frame["duration"];
        seconds.push_back(frame["duration"] ? frame["duration"].number() / 1000 : AnimationClip{}.seconds[0]);
        if (seconds.back() <= 0) {
            frame["duration"].refuse("above zero");
        }
    };
    if (frames.isObject()) {
        const std::vector<std::string> names = frameNamesInOrder(text);
        if (names.size() != frames.size()) {
            throw Error(
                "two of \"frames\" have the same name; export them as an array, or with {frame} in their names");
        }
        for (const std::string& name : names) {
            add(frames[name], name);
        }
    } else {
        for (const JsonField& frame : frames.list()) {
            add(frame, frame["filename"] ? frame["filename"].text() : concat(file.frames.size()));
        }
    }

    std::size_t clipFrames = 0;
    for (const JsonField& tag :
         root["meta"]["frameTags"] ? root["meta"]["frameTags"].list() : std::vector<JsonField>()) {
        clipFrames += file.clips.emplace_back(readTag(tag, seconds)).frames.size();
        if (clipFrames > SpriteAtlas::mostClipFrames) {
            throw Error("\"frameTags\" cover more than ", SpriteAtlas::mostClipFrames, " frames in all");
        }
    }
    if (timed && file.clips.empty()) {
        file.clips.push_back(clipOf("default", seconds, 0, static_cast<int>(seconds.size()) - 1));
    }
    return file;
}

} // namespace hibana
