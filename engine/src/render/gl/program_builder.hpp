#pragma once

#include "render/gl/gl_context.hpp"
#include "render/uniform.hpp"

#include <compare>
#include <string>

namespace hibana {

/// Which parts of the quad shader a program has.
struct Variant {
    /// Paint flags.
    std::uint32_t handled = 0;
    std::size_t masks = 0;
    /// Whether there are turned or rounded trims.
    bool trims = false;

    auto operator<=>(const Variant&) const = default;
};

/// A material's fragment function.
struct UserSource {
    std::string name{};
    std::string text{};
};

/// Throws what the driver said, with places in the user's source given as `name:line`.
[[nodiscard]] GLuint buildProgram(const Gl& gl, const Variant& variant, const UserSource* user);
/// The uniforms that the user's source adds, at their initial values. Throws on those that cannot work.
[[nodiscard]] std::vector<Uniform> userUniformsOf(const Gl& gl, GLuint program);

} // namespace hibana
