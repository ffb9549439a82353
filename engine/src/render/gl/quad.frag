layout(location = 0) out vec4 hbPixel; // Premultiplied.

// How much of this pixel a centred rounded rectangle covers.
float hbCoverage(vec2 point, vec2 toPixels, vec2 halfSize, float radius) {
    vec2 outside = abs(point) - halfSize;
    vec2 straight = min(clamp(0.5 - outside * toPixels, 0.0, 1.0), 2.0 * halfSize * toPixels);
    float covered = straight.x * straight.y;
    vec2 fromCenter = outside + radius;
    if (radius > 0.0 && min(fromCenter.x, fromCenter.y) > 0.0) {
        float reach = length(fromCenter);
        float pixelsOutside = (reach - radius) * reach / length(fromCenter / toPixels);
        covered = min(covered, clamp(0.5 - pixelsOutside, 0.0, 1.0));
    }
    return covered;
}

float hbPieCoverage() {
    vec2 sides = clamp(0.5 + hbPieDistances, 0.0, 1.0);
    // The two edges of a narrow wedge cut the same pixels from opposite sides.
    float wedge = hbPieCosine < 0.0 ? max(sides.x + sides.y - 1.0, 0.0) : min(sides.x, sides.y);
    return HB_HAS(hbPieInverted) ? 1.0 - wedge : wedge;
}

#if HB_TRIMS > 0
uniform mat3x2 hbTrimFromPixels[HB_TRIMS]; // To offsets from its centre.
uniform vec3 hbTrimBox[HB_TRIMS];          // Half size and corner radius.
uniform int hbTrimCount;
#endif

#if HB_MASKS > 0
uniform Texture hbMask[HB_MASKS];
uniform mat3x2 hbMaskFromPixels[HB_MASKS];
uniform bool hbMaskIsHard[HB_MASKS];

float hbMaskCoverage(Texture mask, mat3x2 fromPixels, bool isHard) {
    float alpha = sampleTexture(mask, clamp(fromPixels * vec3(pixelPosition(), 1.0), 0.0, 1.0)).a;
    return isHard ? step(0.5, alpha) : alpha;
}
#define HB_MASK(i) hbMaskCoverage(hbMask[i], hbMaskFromPixels[i], hbMaskIsHard[i])
#endif

float hbClipCoverage() {
    float covered = 1.0;
    if (HB_HAS(hbTrimmed) && !all(greaterThan(vec4(pixelPosition(), hbTrim.zw), vec4(hbTrim.xy, pixelPosition())))) {
        covered = 0.0;
    }
#if HB_TRIMS > 0
    for (int i = 0; i < hbTrimCount; ++i) {
        mat3x2 from = hbTrimFromPixels[i];
        vec2 toPixels = inversesqrt(from[0] * from[0] + from[1] * from[1]);
        covered = min(covered, hbCoverage(from * vec3(pixelPosition(), 1.0), toPixels, hbTrimBox[i].xy, hbTrimBox[i].z));
    }
#endif
    // A sampler cannot be picked by a loop's index.
#if HB_MASKS > 0
    covered *= HB_MASK(0);
#endif
#if HB_MASKS > 1
    covered *= HB_MASK(1);
#endif
#if HB_MASKS > 2
    covered *= HB_MASK(2);
#endif
#if HB_MASKS > 3
    covered *= HB_MASK(3);
#endif
    return covered;
}

#if HB_MATERIAL
vec4 fragment(vec2 uv);
#endif

void main() {
    float weight = HB_HAS(hbPerspective) ? hbWeight : 1.0;
#if HB_MATERIAL
    vec4 texel = fragment(hbUv / weight);
#else
    vec4 texel = hbSampleImage(hbPoint / weight);
#endif

    vec4 pixel = HB_HAS(hbMesh) ? hbShade : hbColor;
    float whole = 1.0;
    if (HB_HAS(hbShape)) {
        whole = hbCoverage(hbPoint, hbBoxToPixels, hbBox.xy, hbBox.z);
        float inside = min(whole, hbCoverage(hbPoint, hbBoxToPixels, hbBox.xy - hbBox.w, max(hbBox.z - hbBox.w, 0.0)));
        pixel = hbColor * inside + hbBorderColor * (whole - inside);
    }
    pixel *= texel;

    if (HB_HAS(hbFlash)) {
        pixel.rgb += min(hbFlashColor * pixel.a, max(pixel.a - pixel.rgb, 0.0));
    }
    // With premultiplied alpha, these two modes need no blend function of their own.
    if (HB_HAS(hbAdd | hbOpaque)) {
        pixel.a = HB_HAS(hbAdd) ? 0.0 : whole;
    }
    if (HB_HAS(hbPie)) {
        pixel *= hbPieCoverage();
    }
    hbPixel = pixel * hbClipCoverage();
}
