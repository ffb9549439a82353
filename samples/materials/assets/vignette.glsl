vec4 fragment(vec2 uv) {
    float light = 1.0 - 0.8 * smoothstep(0.3, 0.75, distance(uv, vec2(0.5)));
    return vec4(sampleTexture(uv).rgb * light, 1.0);
}
