// What `apply` does to a pixel once its row is known. WebGL 1 has no integers to speak of, so this counts in floats,
// and stays under 2^24.

import { EXACT_START, LIST_WIDTH, NEAREST_START } from './columns.ts';

/** `lit` takes a point of the input. It needs `inputAt(point)`, which gives the premultiplied color there. */
export const LOOKUP_GLSL = `
uniform sampler2D uRows;
uniform sampler2D uShifts;
uniform sampler2D uColumns;
uniform sampler2D uTable;
uniform sampler2D uAir;
uniform sampler2D uTints;
uniform vec3 uAcross;
uniform vec3 uDown;
uniform vec2 uAirSize;
uniform vec2 uTintsSize;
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

vec4 tint(float number) {
  return floor(texture2D(uTints, vec2(number + 0.5, 0.5) / uTintsSize) * 255.0 + 0.5);
}

vec3 bytesOf(vec4 color) {
  return floor(min(color.rgb / max(color.a, 0.001), 1.0) * 255.0 + 0.5);
}

vec3 mixed(vec3 from, vec3 to, float share) {
  return floor((from * (256.0 - share) + to * share + 128.0) / 256.0);
}

vec3 shadeOf(vec3 rgb, float row) {
  float column = listed(${EXACT_START}.0 + listed(rgb.g * 256.0 + rgb.r) * 256.0 + rgb.b) - 1.0;
  bool isOther = column < 0.0;
  if (isOther) column = listed(${NEAREST_START}.0 + dot(floor(rgb / 4.0), vec3(1.0, 64.0, 4096.0)));
  vec4 shade = cell(column, row);
  if (isOther) {
    vec3 difference = rgb - cell(column, uTableSize.y - 1.0).rgb;
    shade.rgb += floor((difference * (shade.a + step(128.0, shade.a)) + 128.0) / 256.0);
  }
  return clamp(shade.rgb, 0.0, 255.0);
}

vec4 lit(vec2 point) {
  vec2 place = onGrid(vec2(dot(uAcross, vec3(point, 1.0)), dot(uDown, vec3(point, 1.0))));
  vec4 own = inputAt(point);
  float row = rowAt(place);
  if (uAirSize.y < 2.0) return vec4(shadeOf(bytesOf(own), row) / 255.0 * own.a, own.a);
  vec4 air = floor(texture2D(uAir, (floor(place) + 0.5) / uAirSize) * 255.0 + 0.5);
  vec2 way = vec2(air.x - 256.0 * step(128.0, air.x), -air.y) / (uAcross.x * uDown.y - uAcross.y * uDown.x);
  vec4 moved = inputAt(point + way.x * vec2(uDown.y, -uDown.x) + way.y * vec2(-uAcross.y, uAcross.x));
  float hidden = air.y == 0.0 ? 0.0 : moved.a == 0.0 ? 256.0 : row == uTableSize.y - 1.0 ? 0.0 : tint(0.0).a;
  vec4 wash = tint(air.z);
  vec3 rgb = shadeOf(mixed(mixed(bytesOf(moved), bytesOf(own), hidden), wash.rgb, min(air.z, 1.0) * wash.a), row);
  vec4 shine = tint(air.w);
  float alpha = air.y == 0.0 ? moved.a : own.a;
  return vec4((rgb + floor((255.0 - rgb) * shine.rgb * shine.a / 65536.0)) / 255.0 * alpha, alpha);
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

fn tint(number: f32) -> vec4f {
  return round(textureLoad(uTints, vec2u(u32(number), 0), 0) * 255.0);
}

fn bytesOf(color: vec4f) -> vec3f {
  return floor(saturate(color.rgb / max(color.a, 0.001)) * 255.0 + 0.5);
}

fn mixed(first: vec3f, second: vec3f, share: f32) -> vec3f {
  return floor((first * (256.0 - share) + second * share + 128.0) / 256.0);
}

fn shadeOf(bytes: vec3f, row: u32) -> vec3f {
  let rgb = vec3u(bytes);
  let found = listed(${EXACT_START} + listed(rgb.g * 256 + rgb.r) * 256 + rgb.b);
  let column = select(found - 1, listed(${NEAREST_START} + dot(rgb / 4, vec3u(1, 64, 4096))), found == 0);
  let shade = cell(column, row);
  let difference = select(vec3f(0), bytes - cell(column, textureDimensions(uTable).y - 1).rgb, found == 0);
  let kept = floor((difference * (shade.a + step(128.0, shade.a)) + 128.0) / 256.0);
  return clamp(shade.rgb + kept, vec3f(0), vec3f(255));
}

fn lit(point: vec2f, across: vec3f, down: vec3f) -> vec4f {
  let place = onGrid(vec2f(dot(across, vec3f(point, 1)), dot(down, vec3f(point, 1))));
  let own = inputAt(point);
  let row = rowAt(place);
  if (textureDimensions(uAir).y < 2) {
    return vec4f(shadeOf(bytesOf(own), row) / 255.0 * own.a, own.a);
  }
  let air = round(textureLoad(uAir, min(vec2u(place), textureDimensions(uAir) - 1), 0) * 255.0);
  let way = vec2f(air.x - 256.0 * step(128.0, air.x), -air.y) / (across.x * down.y - across.y * down.x);
  let moved = inputAt(point + way.x * vec2f(down.y, -down.x) + way.y * vec2f(-across.y, across.x));
  let share = select(select(tint(0).a, 0.0, row == textureDimensions(uTable).y - 1), 256.0, moved.a == 0.0);
  let wash = tint(air.z);
  let wet = mixed(bytesOf(moved), bytesOf(own), min(air.y, 1.0) * share);
  let rgb = shadeOf(mixed(wet, wash.rgb, min(air.z, 1.0) * wash.a), row);
  let shine = tint(air.w);
  let alpha = select(own.a, moved.a, air.y == 0.0);
  return vec4f((rgb + floor((255.0 - rgb) * shine.rgb * shine.a / 65536.0)) / 255.0 * alpha, alpha);
}`;
