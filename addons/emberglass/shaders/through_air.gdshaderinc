// A pixel of the screen, lit, with what air.gdshaderinc found for it. It needs shade.gdshaderinc and view.gdshaderinc.

uniform sampler2D air : filter_nearest;
// Each has its share in 256ths. The first has only that of the water's own colors.
uniform ivec4 tints[98];
// What a step across and a step down in the art's pixels are on the screen's texture.
uniform vec4 to_uv;

ivec3 mixed(ivec3 from, ivec3 to, int share) {
	return (from * (256 - share) + to * share + 128) >> 8;
}

ivec4 air_at(vec2 in_view) {
	ivec4 found = ivec4(texelFetch(air, place_of(in_view), 0) * 255.0 + 0.5);
	found.x -= (found.x & 128) * 2;
	return found;
}

vec2 moved_uv(vec2 uv, ivec4 found) {
	return uv + float(found.x) * to_uv.xy - float(found.y) * to_uv.zw;
}

// `own` is the screen at the pixel, and `moved` is the screen at `moved_uv`.
vec4 through_air(vec4 own, vec4 moved, vec2 in_view, ivec4 found) {
	vec2 from = in_view + vec2(float(found.x), float(-found.y));
	bool reflects = found.y > 0;
	int row = row_shown(reflects && thing_shown(from).x == FAR ? in_view : from, glow_row);
	int hidden = !reflects ? 0 : (moved.a == 0.0 ? 256 : (row == glow_row ? 0 : tints[0].a));
	ivec3 rgb = mixed(bytes_of(moved), bytes_of(own), hidden);
	rgb = shade_of(mixed(rgb, tints[found.z].rgb, found.z > 0 ? tints[found.z].a : 0), row);
	rgb += ((255 - rgb) * tints[found.w].rgb * tints[found.w].a) >> 16;
	float alpha = reflects ? own.a : moved.a;
	return vec4(vec3(rgb) / 255.0 * alpha, alpha);
}
