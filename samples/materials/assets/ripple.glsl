uniform float time;

vec4 fragment(vec2 uv) {
    return sampleTexture(uv + vec2(0.0, 0.05 * sin(uv.x * 20.0 + time * 5.0)));
}
