#include "render/gl/program_cache.hpp"

#include "render/shader_store.hpp"

namespace hibana {

CompiledShader ProgramCache::add(UserSource source) {
    const Variant forSprites{.handled = paintFlag::regionSet};
    const GLuint program = buildProgram(gl_, forSprites, &source);
    CompiledShader compiled{GpuShader{added_++}};
    try {
        compiled.uniforms = userUniformsOf(gl_, program);
    } catch (...) {
        gl_.DeleteProgram(program);
        throw;
    }
    Family& family = families_[compiled.shader] = {std::move(source), compiled.uniforms};
    family.variants.try_emplace(forSprites, gl_, program, family.uniforms);
    return compiled;
}

void ProgramCache::remove(GpuShader shader) {
    for (const auto& [variant, program] : families_[shader].variants) {
        gl_.DeleteProgram(program.name());
    }
    families_.erase(shader);
}

const QuadProgram& ProgramCache::programFor(const DrawBatch& batch, const FrameTables& tables) {
    const detail::MaterialData* material = tables.settings[batch.needs.settings].material;
    Family& family = families_[material != nullptr ? material->shader->program.get() : GpuShader::BuiltIn];
    const Variant variant = QuadProgram::variantFor(batch, tables);
    if (const auto known = family.variants.find(variant); known != family.variants.end()) {
        return known->second;
    }
    const GLuint program = buildProgram(gl_, variant, family.source ? &*family.source : nullptr);
    return family.variants.try_emplace(variant, gl_, program, family.uniforms).first->second;
}

} // namespace hibana
