// Adds each lamp's level to its color's channel. Three colors share a picture, and those lie one below another.
render_mode unshaded, blend_add;

#include "beam.gdshaderinc"
#include "plane.gdshaderinc"

uniform sampler2D rays : filter_nearest;
uniform sampler2D grain : filter_nearest;
uniform sampler2D normals : filter_nearest;
// The view's corner in `walls` and its size, and where the corner of `walls` is in the world.
uniform ivec4 view;
uniform ivec2 corner;
uniform int wall_depth;

// The center, and the origin of the shadows.
varying flat ivec4 lamp;
varying flat ivec4 carrier;
// The scales across and down, the gain, and the highest level.
varying flat ivec4 shape;
// The seam, the fray, and where the grain has wavered to.
varying flat ivec4 rings;
varying flat ivec4 cone_edges;
// The log of the rays in a quadrant, their first row, the lamp's color, and the grain's streak.
varying flat ivec4 fan;
// The kind of cone and its blur, and how far the pool goes across and down.
varying flat ivec4 cone;

void vertex() {
	ivec4 place = beam_part(UV.x, 0);
	ivec4 more = beam_part(UV.x, 5);
	ivec4 held = carrier_of(UV.x);
	lamp = ivec4(place.xy, origin_of(held, place.z));
	carrier = held;
	shape = beam_part(UV.x, 1);
	rings = beam_part(UV.x, 2);
	cone_edges = beam_part(UV.x, 3);
	fan = beam_part(UV.x, 4);
	cone = ivec4(more.xy, place.zw);
	// What stands is lit above and below the pool.
	ivec2 point = place.xy - ivec2(place.z, more.z) + ivec2(VERTEX) * ivec2(2 * place.z + 1, more.z + more.w + 1);
	VERTEX = vec2(clamp(point - view.xy, ivec2(0), view.zw) + ivec2(0, fan.z / 3 * view.w));
}

int rounded_product(int p, int q) {
	return (p * q + 16384) >> 15;
}

// A quotient under 2^20, rounded down. Floats divide several times as fast, and the remainder puts them right.
int divide(int dividend, int divisor) {
	int quotient = int(float(dividend) / float(divisor));
	int left = dividend - quotient * divisor;
	return quotient + int(left >= divisor) - int(left < 0);
}

int rough_length(ivec2 away) {
	ivec2 far = abs(away);
	return max(far.x, far.y) + (min(far.x, far.y) >> 1);
}

// `away` is from the pool's center: across, along the ground, and upward.
int pool(ivec3 away, ivec2 world) {
	ivec3 far = abs(away);
	ivec3 u = (min(far, cone.zwz) * shape.xyx) >> 8;
	u = ivec3((u.xy * u.xy) >> 14, rounded_product(u.z, 2 * u.z));
	ivec2 texel = ((world + rings.zw) * ivec2(1, fan.w)) & ivec2(GRAIN_SIDE - 1);
	int lump = int(texelFetch(grain, texel, 0).r * 255.0 + 0.5);
	int drawn_in = ((world.x + world.y) & 1) * rings.x + ((lump * rings.y) >> 4);
	int t = far.y > cone.w || far.z > cone.z ? 0 : max(0, POOL_EDGE - u.x - u.y - u.z - drawn_in);
	return min(shape.w, rounded_product(rounded_product(t, t + POOL_EDGE - 1), shape.z));
}

int cone_limit(ivec2 away) {
	ivec2 sides = away.x * cone_edges.xz + away.y * cone_edges.yw;
	int inside = (cone.x == 1 ? min(sides.x, sides.y) : max(sides.x, sides.y)) + UNIT / 2;
	int fade = (UNIT / 2 + rough_length(away) * cone.y) >> 8;
	return divide(min(max(0, inside) >> 8, fade) * 255, fade);
}

// A pixel's step on the ray through it, that ray's entry and end, and the owner of what it enters.
ivec4 ray_through(ivec2 away) {
	int count = 1 << fan.x;
	int steps = abs(away.x) + abs(away.y);
	int ray = min(count - 1, divide(abs(away.y) * count, max(1, steps)));
	int index = ray + (int(away.x < 0) + 2 * int(away.y < 0)) * count;
	ivec4 bytes = ivec4(texelFetch(rays, ivec2(index & (RAYS_ACROSS - 1), fan.y + (index >> 9)), 0) * 255.0 + 0.5);
	int entry = bytes.x + (bytes.y & 31) * 256;
	return ivec4(steps, entry, entry + (bytes.y >> 5) + bytes.z * 8, bytes.w);
}

bool is_reached(ivec4 ray) {
	return ray.y == NEVER || ray.x < ray.y;
}

// In the first wall that a ray meets, the light fades out by `wall_depth`. A face goes by the floor in front of it.
int wall_limit(ivec2 away, ivec4 ray, bool is_in_wall) {
	int limit = is_reached(ray) ? 255 : 0;
	if (is_in_wall) {
		limit = ray.x > ray.z ? 0 : min(255, max(0, wall_depth - max(0, ray.x - ray.y)) * divide(509 + wall_depth, wall_depth));
	}
	for (int axis = 0; is_in_wall && axis < 2 && limit < 255; axis++) {
		ivec2 nearer = away - sign(away) * ivec2(1 - axis, axis);
		if (!stops_at(lamp.zw + nearer, carrier) && is_reached(ray_through(nearer))) {
			limit = 255;
		}
	}
	return limit;
}

// With the lamp behind it, a thing is dark but for its rim.
int backlit(int level, ivec2 in_view, int height, int across, int behind) {
	bool is_rim = false;
	// The ways are up, left and right. A loop is skipped where no pixel needs it, even by a renderer that has no GPU.
	for (int way = 0; way < 3 && behind > 0 && level > 0 && !is_rim; way++) {
		bool faces = way == 0 || (way == 1 ? across > -behind : across < behind);
		is_rim = faces && is_edge(in_view, height, way == 0 ? ivec2(0, -1) : ivec2(2 * way - 3, 0));
	}
	return is_rim ? min(shape.w, 4 * level) : (level * max(0, 16 - BACKLIT * max(0, behind))) >> 4;
}

int on_relief(int level, ivec2 in_view, ivec2 away) {
	vec4 texel = texelFetch(normals, in_view, 0);
	ivec2 normal = texel.a == 0.0 ? ivec2(0) : ivec2(texel.rg * 255.0 + 0.5) - 128;
	int turned = normal.x * away.x + normal.y * away.y;
	int facing = divide(abs(turned), rough_length(away) + LAMP_HEIGHT);
	if (facing == 0) {
		return level;
	}
	return turned > 0 ? (min(level, CORE_LIGHT) * max(0, 128 - facing * 2)) >> 7 : min(shape.w, (level * (128 + facing * 2)) >> 7);
}

void fragment() {
	int picture = divide(fan.z, 3);
	ivec2 in_view = ivec2(FRAGCOORD.xy) - ivec2(0, picture * view.w);
	ivec2 place = in_view + view.xy;
#ifdef HAS_STANDING
	ivec3 thing = thing_at(in_view);
#else
	ivec3 thing = ivec3(GROUND, 0, 0);
#endif
	// A standing pixel takes the light at its foot.
	bool stands = thing.x == STANDING;
	ivec2 foot = place + ivec2(0, stands ? thing.y : 0);
	ivec3 away = stands ? ivec3(foot - carrier.xy, thing.y - carrier.y + lamp.y) : ivec3(place - lamp.xy, 0);
	int level = pool(away, place + corner);
	if (cone.x != 0) {
		level = min(level, cone_limit(away.xy));
	}
#ifdef HAS_WALLS
	ivec4 ray = ray_through(foot - lamp.zw);
	bool is_in_wall = level > 0 && stops_at(foot, carrier);
	int limit = wall_limit(foot - lamp.zw, ray, is_in_wall && !stands);
	bool is_own_wall = stands && ((is_in_wall && ray.x <= ray.z) || ray.w == owner_of(foot.y, thing.z));
	level = is_own_wall ? level : min(level, limit);
#endif
#ifdef HAS_STANDING
	level = backlit(level, in_view, thing.y, away.x, stands ? foot.y - lamp.w - (thing.z < BLOCK_DEPTH ? abs(away.x) >> 2 : 0) : 0);
#endif
#ifdef HAS_RELIEF
	level = on_relief(level, in_view, place - lamp.xy);
#endif
	COLOR = vec4(vec3(equal(ivec3(fan.z - picture * 3), ivec3(0, 1, 2))) * float(level) / 255.0, 1.0);
}
