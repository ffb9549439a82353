// One instance is one quad: a parallelogram in pixels, a colour, and the index of the paint that fills it.
layout(location = 0) in vec4 hbAxes;
layout(location = 1) in vec2 hbOrigin;
layout(location = 2) in vec4 hbStraightColor;
layout(location = 3) in uint hbPaintIndex;

uniform highp usampler2D hbPaints; // Four texels a paint, laid out as Paint.
uniform vec2 hbTargetSize;

// Quads that share an edge leave no crack, even if different variants draw them.
invariant gl_Position;

const uint paintsPerRow = 256u;

uvec4 paintPart(int part) {
    return texelFetch(hbPaints, ivec2(4 * int(hbPaintIndex % paintsPerRow) + part, hbPaintIndex / paintsPerRow), 0);
}

vec4 shorts(uvec2 words) {
    return vec4(words.x & 65535u, words.x >> 16, words.y & 65535u, words.y >> 16);
}

vec4 premultiplied(vec4 straight) {
    return vec4(straight.rgb * straight.a, straight.a);
}

vec4 bytes(uint word) {
    return vec4((uvec4(word) >> uvec4(0u, 8u, 16u, 24u)) & 255u) / 255.0;
}

float cross2(vec2 a, vec2 b) {
    return a.x * b.y - a.y * b.x;
}

void main() {
    vec4 geometry = uintBitsToFloat(paintPart(0));
    uvec4 state = paintPart(1);
    uvec4 edges = paintPart(2);
    vec4 extra = uintBitsToFloat(paintPart(3));

    hbFlags = state.x & 16777215u;
    hbLayer = float(state.x >> 24);
    hbColor = premultiplied(hbStraightColor);
    hbFlashColor = premultiplied(bytes(state.y)).rgb;
    hbTrim = shorts(state.zw);
    hbSource = geometry / hbImageSize.xyxy;
    hbWindow = shorts(edges.xy) / hbImageSize.xyxy;
    hbBox = vec4(0.5 * geometry.xy, geometry.zw);
    hbBoxToPixels = vec2(1.0);
    hbBorderColor = premultiplied(shorts(edges.xy) / 255.0);

    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    if (HB_HAS(hbShape) && !HB_HAS(hbFreeCorners)) {
        // The distance between opposite edges, in pixels. The quad grows to hold the soft edge.
        vec2 span = abs(cross2(hbAxes.xy, hbAxes.zw)) / vec2(length(hbAxes.zw), length(hbAxes.xy));
        corner += (corner - 0.5) * 1.5 / span;
        hbBoxToPixels = span / geometry.xy;
    }
    vec2 position = hbOrigin + hbAxes.xy * corner.x + hbAxes.zw * corner.y;
    if (HB_HAS(hbFreeCorners)) {
        vec2 last = HB_HAS(hbTriangle) ? hbAxes.zw : uintBitsToFloat(edges.zw);
        position = gl_VertexID < 2 ? (gl_VertexID == 0 ? hbOrigin : hbAxes.xy) : (gl_VertexID == 2 ? hbAxes.zw : last);
    }

    hbWeight = HB_HAS(hbPerspective) ? extra[gl_VertexID] : 1.0;
    hbUv = corner * hbWeight;
    hbPoint = mix(hbSource.xy, hbSource.zw, corner) * hbWeight;
    if (HB_HAS(hbShape)) {
        hbPoint = (corner - 0.5) * geometry.xy;
        if (HB_HAS(hbFreeCorners)) {
            hbPoint = vec2(dot(extra.zw, position - extra.xy), cross2(extra.zw, position - extra.xy));
            hbUv = vec2(0.5);
        }
    }

    hbShade = hbColor;
    if (HB_HAS(hbMesh)) {
        hbPoint = (gl_VertexID == 0 ? extra.xy : gl_VertexID == 1 ? extra.zw : uintBitsToFloat(edges.zw)) / hbImageSize;
        hbSource = hbWindow;
        hbUv = (hbPoint - hbWindow.xy) / (hbWindow.zw - hbWindow.xy);
        if (gl_VertexID > 0) {
            hbShade = premultiplied(bytes(gl_VertexID == 1 ? paintPart(0).x : paintPart(0).y));
        }
    }

    vec2 fromCenter = hbAxes.xy * (corner.x - 0.5) + hbAxes.zw * (corner.y - 0.5);
    hbPieDistances = vec2(dot(extra.xy, fromCenter), dot(extra.zw, fromCenter));
    hbPieCosine = dot(extra.xy, extra.zw);

    // Row 0 of a target is its top, as in an Image.
    gl_Position = vec4(2.0 * position / hbTargetSize - 1.0, 0.0, 1.0);
}
