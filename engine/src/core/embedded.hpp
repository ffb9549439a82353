#pragma once

#include <span>

/// Files that the build compiles into the engine.
namespace hibana::embedded {

[[nodiscard]] std::span<const unsigned char> builtInFont();
[[nodiscard]] std::span<const unsigned char> commonShader();
[[nodiscard]] std::span<const unsigned char> samplingShader();
[[nodiscard]] std::span<const unsigned char> quadVertexShader();
[[nodiscard]] std::span<const unsigned char> quadFragmentShader();

} // namespace hibana::embedded
