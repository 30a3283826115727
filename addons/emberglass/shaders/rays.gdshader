// Each pixel walks one ray of one lamp. It keeps the step at which the ray enters a wall, and the last at which it can
// still be in that one. A step is one pixel across or down.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

#include "beam.gdshaderinc"

// A ray that is in a wall again within this many steps is still in the same one.
const int NOTCH = 4;

varying flat ivec2 origin;
// How far the lamp's pool goes from its center, and the steps from there to the origin.
varying flat ivec3 reach;
// The log of the rays in a quadrant, and the first row that they take.
varying flat ivec2 fan;

void vertex() {
	ivec4 place = beam_part(UV.x, 0);
	origin = origin_of(place.xy, place.z);
	reach = ivec3(place.zw, abs(origin.x - place.x) + abs(origin.y - place.y));
	fan = beam_part(UV.x, 4).xy;
	VERTEX = VERTEX * vec2(ivec2(RAYS_ACROSS, (4 << fan.x) / RAYS_ACROSS)) + vec2(0.0, float(fan.y));
}

void fragment() {
	int count = 1 << fan.x;
	int index = (int(FRAGCOORD.y) - fan.y) * RAYS_ACROSS + int(FRAGCOORD.x);
	int slope = 2 * (index & (count - 1)) + 1;
	ivec2 way = ivec2((index & count) == 0 ? 1 : -1, (index & (2 * count)) == 0 ? 1 : -1);
	// Beyond the pool, nothing reads the ray.
	float share = float(slope) / float(2 * count);
	float most = reach.z == 0 ? float(reach.x + 3) / length(vec2(share, 1.0 - share)) : float(reach.x + reach.y + reach.z);
	int last = min(count, int(most));
	int entry = NEVER;
	int end = NEVER;
	for (int steps = 1; steps <= min(last, end); steps++) {
		int down = (steps * slope + count) >> (fan.x + 1);
		if (is_wall(origin + way * ivec2(steps - down, down))) {
			entry = min(entry, steps);
			end = steps + NOTCH;
		}
	}
	COLOR = vec4(ivec4(entry & 255, entry >> 8, end & 255, end >> 8)) / 255.0;
}
