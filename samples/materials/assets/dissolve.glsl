uniform Texture noise;
uniform float amount;
uniform vec3 ember;

vec4 fragment(vec2 uv) {
    vec4 texel = sampleTexture(uv);
    float left = sampleTexture(noise, uv).r - amount;
    texel.rgb = mix(ember * texel.a, texel.rgb, smoothstep(0.04, 0.1, left));
    return texel * smoothstep(0.0, 0.02, left);
}
