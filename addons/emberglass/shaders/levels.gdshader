// Adds each lamp's level to its color's channel. Three colors share a plane, and the planes lie one below another.
shader_type canvas_item;
render_mode unshaded, blend_add;

#include "beam.gdshaderinc"

const int EDGE = 16384;
const int UNIT = 4096;
const int GRAIN_SIDE = 64;

uniform sampler2D rays : filter_nearest;
uniform sampler2D grain : filter_nearest;
// The view's corner and size, and where the corner of `walls` is in the world.
uniform ivec4 view;
uniform ivec2 corner;
uniform int wall_depth;

// The center, and the origin of the shadows.
varying flat ivec4 lamp;
// The scales across and down, the gain, and the highest level.
varying flat ivec4 shape;
// The seam, the fray, and where the grain has wavered to.
varying flat ivec4 rings;
varying flat ivec4 cone_edges;
// The log of the rays in a quadrant, their first row, the lamp's color, and the grain's streak.
varying flat ivec4 fan;
// The kind of cone, and its blur.
varying flat ivec2 cone;

void vertex() {
	ivec4 place = beam_part(UV.x, 0);
	lamp = ivec4(place.xy, origin_of(place.xy, place.z));
	shape = beam_part(UV.x, 1);
	rings = beam_part(UV.x, 2);
	cone_edges = beam_part(UV.x, 3);
	fan = beam_part(UV.x, 4);
	cone = beam_part(UV.x, 5).xy;
	ivec2 point = place.xy - place.zw + ivec2(VERTEX) * (2 * place.zw + 1);
	VERTEX = vec2(clamp(point - view.xy, ivec2(0), view.zw) + ivec2(0, fan.z / 3 * view.w));
}

int rounded_product(int p, int q) {
	return (p * q + 16384) >> 15;
}

int pool(ivec2 away, ivec2 world, ivec4 form, ivec4 ring, int streak) {
	ivec2 u = (abs(away) * form.xy) >> 8;
	ivec2 texel = ((world + ring.zw) * ivec2(1, streak)) & ivec2(GRAIN_SIDE - 1);
	int lump = int(texelFetch(grain, texel, 0).r * 255.0 + 0.5);
	int drawn_in = ((world.x + world.y) & 1) * ring.x + ((lump * ring.y) >> 4);
	int t = max(0, EDGE - ((u.x * u.x) >> 14) - ((u.y * u.y) >> 14) - drawn_in);
	return min(form.w, rounded_product(rounded_product(t, t + EDGE - 1), form.z));
}

// A quotient under 2^20, rounded down. Floats divide several times as fast, and the remainder puts them right.
int divide(int dividend, int divisor) {
	int quotient = int(float(dividend) / float(divisor));
	int left = dividend - quotient * divisor;
	return quotient + int(left >= divisor) - int(left < 0);
}

int cone_limit(ivec2 away, ivec4 edges, ivec2 kind) {
	ivec2 sides = away.x * edges.xz + away.y * edges.yw;
	int inside = (kind.x == 1 ? min(sides.x, sides.y) : max(sides.x, sides.y)) + UNIT / 2;
	ivec2 far = abs(away);
	int fade = (UNIT / 2 + (max(far.x, far.y) + (min(far.x, far.y) >> 1)) * kind.y) >> 8;
	return divide(min(max(0, inside) >> 8, fade) * 255, fade);
}

// A pixel's step on the ray through it, and that ray's entry and end.
ivec3 ray_through(ivec2 away, ivec2 rays_of) {
	int count = 1 << rays_of.x;
	int steps = abs(away.x) + abs(away.y);
	int ray = min(count - 1, divide(abs(away.y) * count, max(1, steps)));
	int index = ray + (int(away.x < 0) + 2 * int(away.y < 0)) * count;
	ivec4 bytes = ivec4(texelFetch(rays, ivec2(index & (RAYS_ACROSS - 1), rays_of.y + (index >> 9)), 0) * 255.0 + 0.5);
	return ivec3(steps, bytes.xz + bytes.yw * 256);
}

bool is_reached(ivec3 ray) {
	return ray.y == NEVER || ray.x < ray.y;
}

// In the first wall that a ray meets, the light fades out by `wall_depth`. A face goes by the floor in front of it.
int wall_limit(ivec2 place, ivec2 origin, ivec2 rays_of) {
	ivec2 away = place - origin;
	ivec3 ray = ray_through(away, rays_of);
	int limit = is_reached(ray) ? 255 : 0;
	bool asks = is_wall(place);
	if (asks) {
		limit = ray.x > ray.z ? 0 : min(255, max(0, wall_depth - max(0, ray.x - ray.y)) * divide(509 + wall_depth, wall_depth));
	}
	for (int axis = 0; asks && axis < 2 && limit < 255; axis++) {
		ivec2 nearer = away - sign(away) * ivec2(1 - axis, axis);
		if (!is_wall(origin + nearer) && is_reached(ray_through(nearer, rays_of))) {
			limit = 255;
		}
	}
	return limit;
}

void fragment() {
	int plane = divide(fan.z, 3);
	ivec2 place = ivec2(FRAGCOORD.xy) + view.xy - ivec2(0, plane * view.w);
	int level = pool(place - lamp.xy, place + corner, shape, rings, fan.w);
	if (cone.x != 0) {
		level = min(level, cone_limit(place - lamp.xy, cone_edges, cone));
	}
	level = min(level, wall_limit(place, lamp.zw, fan.xy));
	COLOR = vec4(vec3(equal(ivec3(fan.z - plane * 3), ivec3(0, 1, 2))) * float(level) / 255.0, 1.0);
}
