// What both stages share. Names start with "hb", which leaves the ordinary ones to materials.

// As in paint.hpp.
const uint hbShape = 1u;
const uint hbFreeCorners = 2u;
const uint hbTriangle = 4u;
const uint hbNearest = 8u;
const uint hbConfinedX = 16u;
const uint hbConfinedY = 32u;
const uint hbRepeat = 64u;
const uint hbMirror = 128u;
const uint hbMipmapped = 256u;
const uint hbFlash = 512u;
const uint hbAdd = 1024u;
const uint hbOpaque = 2048u;
const uint hbTrimmed = 4096u;
const uint hbPie = 8192u;
const uint hbPieInverted = 16384u;
const uint hbPerspective = 32768u;
const uint hbMesh = 65536u;

// HB_HANDLED holds the flags of this variant. The compiler drops the code, and the varyings, of all others.
#define HB_HAS(flag) ((HB_HANDLED & (flag)) != 0u && (hbFlags & (flag)) != 0u)

uniform vec2 hbImageSize;

HB_VARYING vec2 hbPoint; // Where to sample an image, or the offset from a box's centre.
HB_VARYING float hbWeight;
HB_VARYING vec2 hbUv;
HB_VARYING vec2 hbPieDistances;
HB_VARYING vec4 hbShade; // A mesh's colour.
flat HB_VARYING uint hbFlags;
flat HB_VARYING vec4 hbColor;
flat HB_VARYING float hbLayer;
flat HB_VARYING vec4 hbSource;
flat HB_VARYING vec4 hbWindow;
flat HB_VARYING vec4 hbBox; // Half size, corner radius, border width.
flat HB_VARYING vec2 hbBoxToPixels;
flat HB_VARYING vec4 hbBorderColor;
flat HB_VARYING vec3 hbFlashColor;
flat HB_VARYING vec4 hbTrim;
flat HB_VARYING float hbPieCosine;
