// One instance is one quad: a parallelogram, a colour, and the index of the paint that fills it.
layout(location = 0) in vec4 axes;
layout(location = 1) in vec2 origin;
layout(location = 2) in vec4 straightColor;
layout(location = 3) in uint paintIndex;

uniform usampler2D paints; // Two texels a paint, laid out as detail::Paint.
uniform vec2 screenSize;   // Logical pixels.

out vec2 point; // An image's uv, or the offset from a box's centre.
flat out vec4 color;
flat out float layer; // Negative for a box.

#ifdef BOXES
uniform float pixelRatio;

flat out vec4 box;       // Half size, corner radius, border width.
flat out vec4 borderColor;
flat out vec2 boxToPixels;
#endif

const uint paintsPerRow = 512u;

vec4 premultiplied(vec4 straight) {
    return vec4(straight.rgb * straight.a, straight.a);
}

void main() {
    ivec2 texel = ivec2(2u * (paintIndex % paintsPerRow), paintIndex / paintsPerRow);
    vec4 geometry = uintBitsToFloat(texelFetch(paints, texel, 0));
    uvec4 details = texelFetch(paints, texel + ivec2(1, 0), 0);

    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    point = mix(geometry.xy, geometry.zw, corner);
    color = premultiplied(straightColor);
    layer = float(details.y);

#ifdef BOXES
    box = vec4(0.5 * geometry.xy, geometry.zw);
    borderColor = premultiplied(vec4((uvec4(details.z) >> uvec4(0u, 8u, 16u, 24u)) & 255u) / 255.0);
    boxToPixels = vec2(1.0);
    if (details.x == 1u) {
        // The distance between opposite edges, in device pixels. The quad grows to hold the soft edge.
        vec2 span = pixelRatio * abs(axes.x * axes.w - axes.y * axes.z) / vec2(length(axes.zw), length(axes.xy));
        corner += (corner - 0.5) * 1.5 / span;
        point = (corner - 0.5) * geometry.xy;
        boxToPixels = span / geometry.xy;
        layer = -1.0;
    }
#endif

    // Row 0 of the frame is its top, as in an Image.
    vec2 position = origin + axes.xy * corner.x + axes.zw * corner.y;
    gl_Position = vec4(2.0 * position / screenSize - 1.0, 0.0, 1.0);
}
