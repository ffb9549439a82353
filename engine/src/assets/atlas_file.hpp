#pragma once

#include <hibana/core/function_ref.hpp>
#include <hibana/render/sprite_atlas.hpp>

#include <filesystem>

namespace hibana {

/// What an atlas's file says, in any format.
struct AtlasFile {
    struct Frame {
        std::string name{};
        /// As it lies in the sheet.
        Rect region{};
        /// Zero if it was not trimmed.
        Vec2 size{};
        Vec2 offset{};
        bool turned = false;
    };

    /// UTF-8; empty if it names none.
    std::string image{};
    std::vector<Frame> frames{};
    /// With none, they follow from the names of the frames.
    std::vector<AnimationClip> clips{};
};

/// These two throw an error that gives the field and the cause.
[[nodiscard]] AtlasFile readAtlasJson(std::string_view text);
[[nodiscard]] AtlasFile readAtlasXml(std::string_view text);

/// Tells the format by content. Throws an error that names the file too.
[[nodiscard]] SpriteAtlas loadAtlas(const std::filesystem::path& file,
                                    FunctionRef<Texture(const std::filesystem::path&)> loadImage);

} // namespace hibana
