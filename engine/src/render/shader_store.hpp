#pragma once

#include "render/command_runner.hpp"
#include "render/return_box.hpp"

#include <hibana/render/material.hpp>

namespace hibana {

struct detail::ShaderData {
    ShaderData(std::string file, std::string text, CompiledShader compiled,
               std::shared_ptr<ReturnBox<GpuShader>> returns)
        : name(std::move(file)), source(std::move(text)), uniforms(std::move(compiled.uniforms)),
          program(std::move(returns), compiled.shader) {}

    std::string name;
    std::string source;
    /// Those that the driver kept, at their initial values.
    std::vector<Uniform> uniforms;
    ReturnBox<GpuShader>::Loan program;
    /// Counts the times that it was replaced.
    std::uint64_t revision = 0;
};

struct detail::MaterialData {
    /// A value as the game gave it.
    struct Setting {
        enum class Kind : std::uint8_t { Float, Int, Vec2, Color, Texture, Floats };

        std::string name{};
        Kind kind{};
        std::vector<float> floats{};
        int integer = 0;
        Texture texture{};
    };

    /// If the shader has been replaced, makes `uniforms` anew from its own and the settings.
    void followShader();

    std::shared_ptr<const ShaderData> shader;
    std::uint64_t revision = 0;
    /// In the shader's order.
    std::vector<Uniform> uniforms{};
    std::vector<Setting> settings{};
};

/// Owns the users' shaders on the GPU.
class ShaderStore : Pinned {
public:
    explicit ShaderStore(CommandRunner& runner) : runner_(runner) {}

    /// Throws an error that gives `name` and the line.
    [[nodiscard]] Shader create(std::string_view source, const std::string& name);
    void replace(const Shader& shader, std::string_view source);
    /// Throws if the material's shader is another store's.
    [[nodiscard]] std::shared_ptr<const detail::MaterialData> dataOf(const Material& material) const;
    /// Frees the shaders whose last handle has gone.
    void collect();

private:
    void requireOwn(const detail::ShaderData& shader) const;

    CommandRunner& runner_;
    std::shared_ptr<ReturnBox<GpuShader>> returns_ = std::make_shared<ReturnBox<GpuShader>>();
};

} // namespace hibana
