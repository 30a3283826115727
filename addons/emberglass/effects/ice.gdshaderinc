// A block of ice round a box, as the `frozen` preset draws it.

const vec3 ICE_DEEP = vec3(0.125, 0.157, 0.565);

// The pixels to its top, its left and its right, or less than 0 outside.
vec3 ice_depths(vec2 at, vec2 size, float radius) {
	float narrow = round((size.y - at.y) * radius * 0.6 / size.y);
	float corners = min(at.x - narrow + at.y - round(radius * 1.4), size.x - 1.0 - at.x + at.y - round(radius * 2.0));
	return vec3(min(at.y, corners), at.x - narrow, size.x - 1.0 - at.x - floor(narrow / 2.0));
}

bool is_in_ice(vec2 at, vec2 size, float radius) {
	vec3 depths = ice_depths(at, size, radius);
	return at.y < size.y && min(depths.x, min(depths.y, depths.z)) >= 0.0;
}

vec4 ice_at(vec2 pixel, vec4 round_box, vec3 color) {
	float radius = clamp(round(min(max(round_box.z, round_box.w), 2.0 * round_box.w) * 0.1 + 0.7), 1.0, 12.0);
	vec2 at = pixel - round_box.xy + radius;
	vec2 size = round_box.zw + vec2(2.0 * radius, radius + min(radius, 2.0));
	if (!is_in_ice(at, size, radius)) {
		return vec4(0.0);
	}
	for (int side = 0; side < 4; side++) {
		if (!is_in_ice(at + round(vec2(cos(float(side) * PI / 2.0), sin(float(side) * PI / 2.0))), size, radius)) {
			return vec4(mix(color, vec3(1.0), 0.4), 1.0);
		}
	}
	float shorter = min(size.x, size.y);
	float slant = (at.x + at.y - round(radius * 1.4) - round(shorter * 0.2)) / max(1.6, shorter * 0.055);
	if ((slant >= 0.0 && slant < 1.2) || (shorter > 28.0 && slant >= 2.0 && slant < 2.6)) {
		return vec4(1.0, 1.0, 1.0, 0.8);
	}
	if (shorter < 24.0) {
		return vec4(color, 0.2);
	}
	vec3 depths = ice_depths(at, size, radius);
	float bevel = max(2.0, radius * 0.7);
	if (min(depths.x, depths.y) < min(bevel, depths.z)) {
		return vec4(mix(color, vec3(1.0), 0.5), 0.45);
	}
	if (depths.z < bevel || size.x - at.x + size.y - at.y < shorter * 0.5) {
		return vec4(mix(color, ICE_DEEP, 0.4), 0.45);
	}
	vec2 share = at / size;
	return vec4(color, share.y > 0.5 + share.x * 0.7 || share.y < share.x * 1.5 - 0.75 ? 0.32 : 0.2);
}
