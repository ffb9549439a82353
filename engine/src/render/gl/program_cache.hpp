#pragma once

#include "render/gl/quad_program.hpp"

#include <map>

namespace hibana {

/// The programs of one context: for the built-in shader and each user's, the variants that have been needed so far.
class ProgramCache {
public:
    explicit ProgramCache(const Gl& gl) : gl_(gl) {}

    /// Builds one variant, to find errors and uniforms.
    [[nodiscard]] CompiledShader add(UserSource source);
    void remove(GpuShader shader);
    [[nodiscard]] const QuadProgram& programFor(const DrawBatch& batch, const FrameTables& tables);

private:
    struct Family {
        std::optional<UserSource> source{};
        std::vector<Uniform> uniforms{};
        std::map<Variant, QuadProgram> variants{};
    };

    const Gl& gl_;
    std::map<GpuShader, Family> families_;
    std::uint32_t added_ = 0;
};

} // namespace hibana
