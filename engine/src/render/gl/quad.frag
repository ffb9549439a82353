uniform sampler2DArray images;

in vec2 point;
flat in vec4 color;
flat in float layer;

out vec4 pixel; // Premultiplied.

#ifdef BOXES
flat in vec4 box;
flat in vec4 borderColor;
flat in vec2 boxToPixels;

// How much of this pixel a centred rounded rectangle covers.
float coverage(vec2 halfSize, float radius) {
    vec2 outside = abs(point) - halfSize;
    vec2 straight = min(clamp(0.5 - outside * boxToPixels, 0.0, 1.0), 2.0 * halfSize * boxToPixels);
    float covered = straight.x * straight.y;
    vec2 fromCenter = outside + radius;
    if (radius > 0.0 && min(fromCenter.x, fromCenter.y) > 0.0) {
        float reach = length(fromCenter);
        float pixelsOutside = (reach - radius) * reach / length(fromCenter / boxToPixels);
        covered = min(covered, clamp(0.5 - pixelsOutside, 0.0, 1.0));
    }
    return covered;
}
#endif

void main() {
#ifdef BOXES
    if (layer < 0.0) {
        float whole = coverage(box.xy, box.z);
        float inside = min(whole, coverage(box.xy - box.w, max(box.z - box.w, 0.0)));
        pixel = color * inside + borderColor * (whole - inside);
        return;
    }
#endif
    pixel = color * textureLod(images, vec3(point, layer), 0.0);
}
