#pragma once

#include <hibana/core/function_ref.hpp>
#include <hibana/core/pinned.hpp>
#include <hibana/core/utf8_path.hpp>
#include <hibana/render/image.hpp>
#include <hibana/render/material.hpp>
#include <hibana/render/sprite_atlas.hpp>
#include <hibana/text/font.hpp>

#include <memory>
#include <vector>

namespace hibana {

class FileWatcher;
class Log;
class Outside;
class Renderer;

/// Loads files, each once.
///
/// A relative path is looked for in the folders added with `addFolder`, then in `assets` beside the executable, beside
/// the executable itself, and last in the working directory. Loading throws an error that names the file and the cause.
class Assets : Pinned {
public:
    /// For the host.
    Assets(Renderer& renderer, const Outside& outside, const Log& log);
    ~Assets();

    /// A PNG, JPEG, BMP, TGA or the first frame of a GIF. Different options give different textures.
    [[nodiscard]] Texture texture(const FilePath& path, const TextureOptions& options = {});
    /// A new texture with these pixels. It is not cached.
    [[nodiscard]] Texture texture(const Image& image, const TextureOptions& options = {});
    /// GLSL that defines `vec4 fragment(vec2 uv)`. An error also names the line.
    [[nodiscard]] Shader shader(const FilePath& path);
    /// A TrueType or OpenType font, or the one at `index` in a collection.
    [[nodiscard]] Font font(const FilePath& path, int index = 0);

    /// Aseprite's or TexturePacker's JSON, or Starling's or TexturePacker's XML, and the image that it names. An error
    /// also names the field.
    [[nodiscard]] SpriteAtlas atlas(const FilePath& path, const TextureOptions& options = {});

    /// The absolute path of an asset, for files that the game reads itself. Throws, listing every path it tried.
    [[nodiscard]] std::filesystem::path find(const FilePath& path) const;
    /// Searches this folder before all others. A relative one starts at the executable's folder.
    void addFolder(const FilePath& folder);

    /// It grows with each `addFolder`.
    [[nodiscard]] std::size_t folderCount() const { return folders_.size(); }
    /// For hot reload.
    [[nodiscard]] FileWatcher& watcher() const { return *watcher_; }

    /// Frees the cached assets that nothing else holds. The host calls it after each change of scene, unless hot reload
    /// is on.
    void releaseUnused();

private:
    friend class AssetLoader;
    struct Caches;

    /// Empty unless it is cached.
    std::optional<Texture> findTexture(const std::filesystem::path& path, const TextureOptions& options);
    std::optional<Font> findFont(const std::filesystem::path& path, int index);
    /// For a file that may have been read already. These call the function only if it is not cached.
    Texture cachedTexture(const std::filesystem::path& path, const TextureOptions& options,
                          FunctionRef<Image(const std::filesystem::path&)> read);
    Font cachedFont(const std::filesystem::path& path, int index, FunctionRef<Font(const std::filesystem::path&)> read);

    Renderer& renderer_;
    const Outside& outside_;
    std::unique_ptr<FileWatcher> watcher_;
    std::vector<std::filesystem::path> folders_;
    std::unique_ptr<Caches> caches_;
};

} // namespace hibana
