#pragma once

#include "support/catch.hpp"

#include <hibana/hibana.hpp>

#include <algorithm>
#include <functional>
#include <numeric>
#include <string>
#include <vector>

namespace test {

using namespace hibana;

/// What happened, in order. It can be registered as a service.
struct Journal {
    std::string text;

    void note(std::string_view entry) { text += concat(text.empty() ? "" : ", ", entry); }
    /// Returns the entries so far, and forgets them.
    std::string take() { return std::exchange(text, {}); }
};

/// A builder for an app with no OpenGL. A logged warning or error fails the test.
[[nodiscard]] AppBuilder blindApp(Vec2i size = {320, 180});
/// The same for an app that draws.
[[nodiscard]] AppBuilder drawingApp(Vec2i size = {320, 180});
/// For `logTo`.
[[nodiscard]] Log::Sink logInto(Journal& journal);

/// The top scene, after starting an empty one if need be.
[[nodiscard]] Scene& sceneOf(App& app);
/// Steps once and returns the picture.
[[nodiscard]] Image nextFrame(App& app);
[[nodiscard]] Texture solid(App& app, Vec2i size, Rgba color);
void tap(App& app, Key key);
void click(App& app, Vec2 position);

inline constexpr Rgba black{0, 0, 0, 255};
inline constexpr Rgba white{255, 255, 255, 255};
inline constexpr Rgba red{255, 0, 0, 255};
inline constexpr Rgba green{0, 255, 0, 255};
inline constexpr Rgba blue{0, 0, 255, 255};

/// The largest difference in any channel.
[[nodiscard]] int difference(Rgba a, Rgba b);
[[nodiscard]] int difference(const Image& a, const Image& b);
[[nodiscard]] int countOf(const Image& image, Rgba color);

/// A new folder, removed with this object.
class TempFolder : Pinned {
public:
    TempFolder();
    ~TempFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

[[nodiscard]] std::string readFile(const std::filesystem::path& file);
/// The folder of public files. If there is none, it is empty, and the test is reported as skipped.
[[nodiscard]] std::filesystem::path publicData();
/// With each `from` replaced.
[[nodiscard]] std::string replaced(std::string text, std::string_view from, std::string_view to);

/// Makes the process's locale German, with its decimal comma, for as long as it lives. False if there is none.
class GermanLocale : Pinned {
public:
    GermanLocale();
    ~GermanLocale();

    explicit operator bool() const;

private:
    TempFolder compiled_;
};

} // namespace test

template <>
struct Catch::StringMaker<hibana::Rgba> {
    static std::string convert(hibana::Rgba c) {
        return hibana::concat("(", c.r, ", ", c.g, ", ", c.b, ", ", c.a, ")");
    }
};

template <>
struct Catch::StringMaker<hibana::Rect> {
    static std::string convert(const hibana::Rect& r) {
        return hibana::concat("(", r.location.x, ", ", r.location.y, ", ", r.size.x, ", ", r.size.y, ")");
    }
};

template <>
struct Catch::StringMaker<hibana::Vec2> {
    static std::string convert(hibana::Vec2 v) { return hibana::concat("(", v.x, ", ", v.y, ")"); }
};
