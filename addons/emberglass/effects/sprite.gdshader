// Draws a sprite's effect in the pixels of its frame. It runs twice: for what the night darkens, and for what shines.
shader_type canvas_item;

#include "flames.gdshaderinc"
#include "ice.gdshaderinc"

uniform sampler2D pose : filter_nearest;
uniform bool is_shine;
uniform bool draws_sprite;
// In the order of KINDS in sprite_effect.gd.
uniform int kind;
uniform int frame;
// Round the figure: its corner and its size.
uniform vec4 box;
uniform vec3 ramp[8];
uniform int shades;
uniform float thresholds[8];

const vec4 NOTHING = vec4(0.0);
const vec3 CHAR = vec3(0.169, 0.106, 0.141);
const vec3 SCORCH = vec3(0.361, 0.188, 0.157);

varying vec2 place;

void vertex() {
	place = VERTEX;
}

vec4 sprite_at(vec2 pixel) {
	ivec2 texel = ivec2(pixel);
	if (any(lessThan(pixel, vec2(0.0))) || any(greaterThanEqual(texel, textureSize(pose, 0)))) {
		return NOTHING;
	}
	vec4 color = texelFetch(pose, texel, 0);
	return color.a > 0.0 ? vec4(color.rgb / color.a, color.a) : NOTHING;
}

vec4 over(vec4 under, vec4 top) {
	float alpha = top.a + under.a * (1.0 - top.a);
	return alpha > 0.0 ? vec4(mix(under.rgb * under.a, top.rgb, top.a) / alpha, alpha) : NOTHING;
}

vec4 in_ramp(vec4 own) {
	int shade = 0;
	for (int i = 0; i < shades - 1; i++) {
		shade += int(dot(own.rgb, vec3(0.2126, 0.7152, 0.0722)) >= thresholds[i]);
	}
	return vec4(ramp[shade], own.a);
}

vec4 band_of(float heat) {
	return heat < 0.0 ? NOTHING : vec4(ramp[min(shades - 1, int(heat * float(shades)))], 1.0);
}

// To the figure's nearest pixel, if that is within `reach`.
float distance_to_figure(vec2 pixel, int reach) {
	float least = 99.0;
	for (int y = -reach; y <= reach; y++) {
		for (int x = -reach; x <= reach; x++) {
			vec2 offset = vec2(float(x), float(y));
			least = sprite_at(pixel + offset).a >= 0.5 ? min(least, length(offset)) : least;
		}
	}
	return least;
}

vec4 halo_at(vec2 pixel, float radius, vec3 color, float opacity) {
	float away = distance_to_figure(pixel, int(radius));
	float share = (away - 1.0) / (radius - 0.6);
	if (away == 0.0 || share > 1.0) {
		return NOTHING;
	}
	float wide = share < 0.3 ? 0.48 : share < 0.64 ? 0.26 : 0.12;
	return vec4(color, opacity * (away <= 1.0 ? 0.9 : radius < 4.0 ? (share < 0.6 ? 0.48 : 0.26) : wide));
}

// The presets are drawn for a figure of 32 pixels.
float scale_of_figure() {
	return min(sqrt(box.z * box.w) / 32.0, 2.0);
}

vec4 spark_at(vec2 pixel) {
	float scale = sqrt(box.z * box.w) / 32.0;
	vec2 at = pixel - floor(box.xy + box.zw / 2.0 + vec2(7.0, -5.0) * scale);
	float age = float(frame) / 6.0;
	float reach = 14.0 * scale * min(1.0, 0.5 + age);
	float aside = abs(fract(atan(at.y, at.x) / TAU * 6.0 + 0.25) - 0.5) * TAU / 6.0 * length(at);
	float along = (length(at) / reach - age * 1.3 + 0.25) / (1.3 - age * 1.3);
	float depth = reach * 0.17 * (1.0 - age * 0.6) * min(along * 4.0, 1.35 * (1.0 - along)) - aside;
	if (min(box.z, box.w) < 20.0 || frame > 4 || depth < 0.0) {
		return NOTHING;
	}
	return vec4(frame < 2 || (frame < 3 && along < 0.6) ? vec3(1.0, 0.984, 0.878) : frame < 4 ? vec3(1.0, 0.725, 0.22) : vec3(0.969, 0.467, 0.118), 1.0);
}

vec4 hit_flash(vec2 pixel, vec4 own) {
	vec4 flashed = frame < 2 ? vec4(1.0, 1.0, 1.0, own.a) : in_ramp(own);
	vec4 fading = vec4(mix(own.rgb, ramp[shades / 2], frame < 5 ? 0.3 : 0.0), own.a);
	if (is_shine) {
		return over(frame < 4 ? flashed : NOTHING, spark_at(pixel));
	}
	return frame < 4 ? NOTHING : fading;
}

vec4 ghost(vec2 pixel, vec4 own) {
	if (own.a == 0.0) {
		return min(box.z, box.w) < 28.0 ? NOTHING : halo_at(pixel, round(3.0 * scale_of_figure()), ramp[shades * 2 / 3], 0.22);
	}
	vec2 step = vec2(1.0, 0.0);
	bool is_rim = sprite_at(pixel + step).a * sprite_at(pixel - step).a * sprite_at(pixel + step.yx).a * sprite_at(pixel - step.yx).a == 0.0;
	float down = (pixel.y + 0.5 - box.y) / box.w;
	float low = (float(down > 0.58) + float(down > 0.74) + float(down > 0.88)) / 3.0;
	vec3 color = is_rim ? mix(ramp[shades - 1], vec3(1.0), 0.68) : in_ramp(own).rgb;
	return vec4(color, own.a * (is_rim ? 1.0 : 0.82) * (1.0 - 0.65 * low));
}

vec4 burning(vec2 pixel, vec4 own) {
	float time = float(frame) / 9.0;
	float in_front = heat_at(pixel + 0.5, time, 1.0, true);
	if (in_front >= 0.0 || own.a >= 0.5) {
		return band_of(in_front);
	}
	// A steady rim joins the tongues to the figure, except under it.
	float away = pixel.y < box.y + box.w - 1.0 ? distance_to_figure(pixel, 2) : 99.0;
	float rim = away <= 1.0 && box.w >= 24.0 ? 0.3 : away <= (box.w < 24.0 ? 1.0 : 2.0) ? 0.0 : -1.0;
	return band_of(max(rim, heat_at(pixel + 0.5, time, 1.0, false)));
}

float noise(vec2 at) {
	vec2 cell = floor(at);
	vec2 share = smoothstep(0.0, 1.0, at - cell);
	float top = mix(roll(cell.x, cell.y), roll(cell.x + 1.0, cell.y), share.x);
	return mix(top, mix(roll(cell.x, cell.y + 1.0), roll(cell.x + 1.0, cell.y + 1.0), share.x), share.y);
}

// The figure sinks into flames at its feet, behind stripes of ember, char and scorch.
vec4 burn(vec2 pixel) {
	float time = float(frame) / 29.0;
	float side = min(box.z, box.w);
	float stripe = clamp(side / 17.0, 0.9, 5.0);
	float ragged = side * 0.3;
	float front = min(1.0, time / 0.8) * (box.w + ragged + stripe * 6.0) - stripe * 6.0;
	vec2 from = pixel - vec2(0.0, max(0.0, floor(front - ragged * 0.9)));
	float ahead = (box.y + box.w - 1.0 - from.y + ragged * noise(from / max(3.0, side * 0.25)) - front) / stripe;
	vec4 own = ahead < 0.0 || pixel.y >= box.y + box.w ? NOTHING : sprite_at(from);
	if (!is_shine) {
		return vec4(ahead < 3.9 ? CHAR : ahead < 5.9 && side >= 24.0 ? min(own.rgb, SCORCH) : own.rgb, own.a);
	}
	float power = smoothstep(0.0, 0.35, time) * (1.0 - smoothstep(0.68, 1.0, time));
	float in_front = heat_at(pixel + 0.5, float(frame) / 10.0, power, true);
	if (in_front >= 0.0) {
		return band_of(in_front);
	}
	return band_of(own.a < 0.5 ? heat_at(pixel + 0.5, float(frame) / 10.0, power, false) : ahead < 1.0 ? 0.7 : ahead < 2.1 ? 0.0 : -1.0);
}

void fragment() {
	vec2 pixel = floor(place);
	vec4 own = sprite_at(pixel);
	vec4 shown = draws_sprite ? own : NOTHING;
	vec4 color = is_shine ? NOTHING : shown;
	if (kind == 0) {
		color = hit_flash(pixel, shown);
	} else if (kind == 1) {
		color = is_shine && (draws_sprite || own.a == 0.0) ? ghost(pixel, own) : NOTHING;
	} else if (kind == 2 && !is_shine) {
		color = over(in_ramp(shown), ice_at(pixel, box, mix(ramp[shades * 2 / 3], ramp[shades - 1], 0.3)));
	} else if (kind == 3 && is_shine) {
		float pulse = 4.5 - 1.5 * cos(TAU * float(frame) / 8.0);
		color = halo_at(pixel, max(1.0, round(pulse * scale_of_figure())), ramp[shades - 1], 1.0);
	} else if (kind == 4 && is_shine) {
		color = burning(pixel, own);
	} else if (kind == 5) {
		color = burn(pixel);
	}
	if (color.a == 0.0) {
		discard;
	}
	COLOR *= color;
}
