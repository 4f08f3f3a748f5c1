// Colours each pixel from its cell's texel, so a frame costs the same on any size of map.
precision highp float;
precision highp usampler2D;

uniform usampler2D cells;  // Bits 0-3: weight XOR 1, so that 0 is plain ground and 1 a wall. Bits 4-5: the Mark.
uniform vec2 origin;       // The map's top left corner, in pixels from the window's bottom left.
uniform float cell_size;
uniform float line_width;
uniform vec3 mark_colours[4];
uniform vec3 wall_colour;
uniform vec3 heavy_colour;
uniform vec3 line_colour;

uniform usampler2D shades;  // See Shading.
uniform ivec2 shade_first;
uniform int shade_stride;  // 0 for no shading.
uniform vec3 ramps[4];

out vec4 colour;

void main() {
  vec2 place = vec2(gl_FragCoord.x - origin.x, origin.y - gl_FragCoord.y) / cell_size;
  uint texel = texelFetch(cells, clamp(ivec2(place), ivec2(0), textureSize(cells, 0) - 1), 0).r;
  uint weight = (texel & 15u) ^ 1u;
  uint mark = texel >> 4u;

  vec3 fill = mark == 0u ? mark_colours[0] : mark == 1u ? mark_colours[1] : mark == 2u ? mark_colours[2] : mark_colours[3];
  if (shade_stride > 0) {
    ivec2 spot = ivec2((floor(place) - vec2(shade_first) + 0.5) / float(shade_stride));
    uint level = texelFetch(shades, clamp(spot, ivec2(0), textureSize(shades, 0) - 1), 0).r;
    float along = (float(level) - 1.0) / 254.0;
    if (level > 0u && mark > 0u) fill = mark == 1u ? mix(ramps[0], ramps[1], along) : mix(ramps[2], ramps[3], along);
  }
  fill = mix(fill, heavy_colour, float(max(weight, 1u) - 1u) * (mark == 0u ? 0.08 : 0.04));
  if (weight == 0u) fill = wall_colour;

  // Grid lines fade out as the cells get too small for them.
  vec2 inside = fract(place) * cell_size;
  float on_line = step(min(inside.x, inside.y), line_width) * smoothstep(4.0, 12.0, cell_size / line_width);
  colour = vec4(mix(fill, line_colour, on_line * (weight == 0u ? 0.3 : 1.0)), 1.0);
}
