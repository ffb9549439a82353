// Reading textures as if each stood alone, wherever it is packed.

// Rectangles are left, top, right and bottom, as fractions of the array's size.
struct Texture {
    highp sampler2DArray hbPixels;
    vec2 hbSize;
    vec4 hbShown;
    vec4 hbLimits;
    ivec2 hbFlagsAndLayer;
};

uniform highp sampler2DArray hbImages;

#define HB_SAMPLES(flag) ((handled & (flag)) != 0u && (flags & (flag)) != 0u)

vec4 hbSample(highp sampler2DArray pixels, vec2 size, vec2 point, float layer, vec4 window, uint flags, uint handled) {
    vec2 extent = window.zw - window.xy;
    vec2 inset = 0.5 / size;
    float level = 0.0;
    vec2 texelsPerPixel = vec2(length(dFdx(point) * size), length(dFdy(point) * size));
    if (HB_SAMPLES(hbMipmapped)) {
        level = log2(max(1.0, max(texelsPerPixel.x, texelsPerPixel.y)));
        inset = min(inset * exp2(ceil(level - 0.001)), 0.5 * extent);
    }
    if (HB_SAMPLES(hbNearest) && level < 0.001) {
        // The nudge settles pixels that lie exactly between two texels, which would otherwise flicker.
        point = (floor(point * size + 0.0033) + 0.5) / size;
    }
    if (HB_SAMPLES(hbRepeat | hbMirror)) {
        vec2 copy = floor((point - window.xy) / extent);
        point -= copy * extent;
        if (HB_SAMPLES(hbMirror)) {
            point = mix(point, window.xy + window.zw - point, notEqual(mod(copy, 2.0), vec2(0.0)));
        }
    }
    vec2 confined = min(max(point, window.xy + inset), window.zw - inset);
    point = mix(point, confined, bvec2(HB_SAMPLES(hbConfinedX), HB_SAMPLES(hbConfinedY)));
    return textureLod(pixels, vec3(point, layer), level);
}

vec4 hbSampleImage(vec2 point) {
    return HB_HAS(hbShape) ? vec4(1.0) : hbSample(hbImages, hbImageSize, point, hbLayer, hbWindow, hbFlags, HB_HANDLED);
}

// The rest is what materials call.

vec4 sampleTexture(vec2 uv) {
    return hbSampleImage(mix(hbSource.xy, hbSource.zw, uv));
}

vec4 sampleTexture(Texture source, vec2 uv) {
    uint flags = uint(source.hbFlagsAndLayer.x);
    vec4 texel = hbSample(source.hbPixels, source.hbSize, mix(source.hbShown.xy, source.hbShown.zw, uv),
                          float(source.hbFlagsAndLayer.y), source.hbLimits, flags, 65535u);
    return (flags & hbShape) != 0u ? vec4(1.0) : texel;
}

vec2 texelSize() {
    return 1.0 / (HB_HAS(hbShape) ? 2.0 * hbBox.xy : abs(hbSource.zw - hbSource.xy) * hbImageSize);
}

vec2 texelSize(Texture source) {
    return 1.0 / ((source.hbShown.zw - source.hbShown.xy) * source.hbSize);
}

uniform vec2 hbViewportCorner;

vec2 pixelPosition() {
    return gl_FragCoord.xy - hbViewportCorner;
}
