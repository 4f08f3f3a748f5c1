// Colours each pixel from one texel, of its cell or of a block of cells, so a frame costs the same on any size of map.
// draw_cells() in core/grid/figure/cell_view.cpp does the same for exports.
precision highp float;
precision highp int;
precision highp usampler2D;

uniform usampler2D texels;  // See Patch and Texel.
uniform vec2 first_block;
uniform float blocks_a_cell;
uniform vec2 origin;  // The map's top left corner, in pixels from the window's bottom left.
uniform float cell_size;
uniform float line_width;
uniform vec3 inks[5];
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
  ivec2 block = ivec2(place * blocks_a_cell - first_block);
  uint texel = texelFetch(texels, clamp(block, ivec2(0), textureSize(texels, 0) - 1), 0).r;
  float amount = float(texel & 15u);
  bool walled = (texel & 16u) != 0u;
  uint ink = texel >> 5u;

  vec3 fill = ink == 0u ? inks[0] : ink == 1u ? inks[1] : ink == 2u ? inks[2] : inks[3];
  if (shade_stride > 0) {
    ivec2 spot = ivec2((floor(place) - vec2(shade_first) + 0.5) / float(shade_stride));
    uint level = texelFetch(shades, clamp(spot, ivec2(0), textureSize(shades, 0) - 1), 0).r;
    float along = (float(level) - 1.0) / 254.0;
    if (level > 0u && ink > 0u) fill = ink == 2u ? mix(ramps[0], ramps[1], along) : mix(ramps[2], ramps[3], along);
  }
  // Walls are paler over the search, which would otherwise be lost among them when zoomed out.
  float share = walled ? (ink == 0u ? 1.0 : 0.6) / 15.0 : ink == 0u ? 0.08 : 0.04;
  fill = ink == 4u ? inks[4] : mix(fill, walled ? wall_colour : heavy_colour, amount * share);

  // Grid lines fade out as the cells get too small for them.
  vec2 inside = fract(place) * cell_size;
  float on_line = step(min(inside.x, inside.y), line_width) * smoothstep(4.0, 12.0, cell_size / line_width);
  colour = vec4(mix(fill, line_colour, on_line * (walled ? 0.3 : 1.0)), 1.0);
}
