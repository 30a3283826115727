// What `apply` does to a pixel once its row is known. WebGL 1 has no integers to speak of, so this counts in floats,
// and stays under 2^24.

import { EXACT_START, LIST_WIDTH, NEAREST_START } from './columns.ts';

/** `lit` takes a premultiplied color, and its place on the plane of rows. */
export const LOOKUP_GLSL = `
uniform sampler2D uRows;
uniform sampler2D uShifts;
uniform sampler2D uColumns;
uniform sampler2D uTable;
uniform vec2 uRowsSize;
uniform vec2 uShiftsSize;
uniform vec2 uColumnsSize;
uniform vec2 uTableSize;

float listed(float index) {
  float row = floor(index / ${LIST_WIDTH}.0);
  vec2 bytes = texture2D(uColumns, (vec2(index - row * ${LIST_WIDTH}.0, row) + 0.5) / uColumnsSize).rg;
  return dot(floor(bytes * 255.0 + 0.5), vec2(1.0, 256.0));
}

vec2 onGrid(vec2 place) {
  if (uShiftsSize.y < 2.0) return place;
  vec4 two = floor(texture2D(uShifts, (floor(place * vec2(0.5, 1.0)) + 0.5) / uShiftsSize) * 255.0 + 0.5);
  vec2 shift = fract(place.x * 0.5) < 0.5 ? two.xy : two.zw;
  return place - shift / 256.0 + step(128.0, shift);
}

float rowAt(vec2 place) {
  vec2 texel = floor(place * vec2(0.25, 1.0));
  vec4 four = texture2D(uRows, (texel + 0.5) / uRowsSize);
  return floor(dot(four, vec4(equal(vec4(floor(place.x) - texel.x * 4.0), vec4(0.0, 1.0, 2.0, 3.0)))) * 255.0 + 0.5);
}

vec4 cell(float column, float row) {
  return floor(texture2D(uTable, (vec2(column, row) + 0.5) / uTableSize) * 255.0 + 0.5);
}

vec4 lit(vec4 color, vec2 place) {
  vec3 rgb = floor(min(color.rgb / max(color.a, 0.001), 1.0) * 255.0 + 0.5);
  float column = listed(${EXACT_START}.0 + listed(rgb.g * 256.0 + rgb.r) * 256.0 + rgb.b) - 1.0;
  bool isOther = column < 0.0;
  if (isOther) column = listed(${NEAREST_START}.0 + dot(floor(rgb / 4.0), vec3(1.0, 64.0, 4096.0)));
  vec4 shade = cell(column, rowAt(onGrid(place)));
  if (isOther) {
    vec3 difference = rgb - cell(column, uTableSize.y - 1.0).rgb;
    shade.rgb += floor((difference * (shade.a + step(128.0, shade.a)) + 128.0) / 256.0);
  }
  return vec4(clamp(shade.rgb / 255.0, 0.0, 1.0) * color.a, color.a);
}`;

/** The same, for WebGPU. It needs the same textures. */
export const LOOKUP_WGSL = `
fn listed(index: u32) -> u32 {
  let bytes = vec2u(textureLoad(uColumns, vec2u(index % ${LIST_WIDTH}, index / ${LIST_WIDTH}), 0).rg * 255.0 + 0.5);
  return bytes.x + bytes.y * 256;
}

fn onGrid(place: vec2f) -> vec2f {
  let pixel = vec2u(place);
  let two = round(textureLoad(uShifts, min(vec2u(pixel.x / 2, pixel.y), textureDimensions(uShifts) - 1), 0) * 255.0);
  let shift = select(two.xy, two.zw, pixel.x % 2 == 1);
  return place - shift / 256.0 + step(vec2f(128), shift);
}

fn rowAt(place: vec2f) -> u32 {
  let pixel = vec2u(place);
  let four = textureLoad(uRows, min(vec2u(pixel.x / 4, pixel.y), textureDimensions(uRows) - 1), 0);
  return u32(four[pixel.x % 4] * 255.0 + 0.5);
}

fn cell(column: u32, row: u32) -> vec4f {
  return round(textureLoad(uTable, vec2u(column, row), 0) * 255.0);
}

fn lit(color: vec4f, place: vec2f) -> vec4f {
  let rgb = vec3u(saturate(color.rgb / max(color.a, 0.001)) * 255.0 + 0.5);
  let found = listed(${EXACT_START} + listed(rgb.g * 256 + rgb.r) * 256 + rgb.b);
  let column = select(found - 1, listed(${NEAREST_START} + dot(rgb / 4, vec3u(1, 64, 4096))), found == 0);
  let shade = cell(column, rowAt(onGrid(place)));
  let difference = select(vec3f(0), vec3f(rgb) - cell(column, textureDimensions(uTable).y - 1).rgb, found == 0);
  let kept = floor((difference * (shade.a + step(128.0, shade.a)) + 128.0) / 256.0);
  return vec4f(saturate((shade.rgb + kept) / 255.0) * color.a, color.a);
}`;
