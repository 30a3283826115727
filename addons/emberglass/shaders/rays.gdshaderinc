// Each pixel walks one ray of one lamp. It keeps the step at which the ray enters a wall, the last at which it can still
// be in that one, and whose footprint that is. A step is one pixel across or down.
render_mode unshaded, blend_disabled;

#include "beam.gdshaderinc"

varying flat ivec2 origin;
varying flat ivec4 carrier;
// How far from the origin the lamp's pool can go.
varying flat float reach;
// The log of the rays in a quadrant, and the first row that they take.
varying flat ivec2 fan;

void vertex() {
	ivec4 place = beam_part(UV.x, 0);
	ivec4 held = carrier_of(UV.x);
	ivec2 start = origin_of(held, place.z);
	carrier = held;
	origin = start;
	reach = float(place.z + 3) + max(length(vec2(start - place.xy)), length(vec2(start - held.xy)));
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
	int last = min(count, int(reach / length(vec2(share, 1.0 - share))));
	int entry = NEVER;
	int end = NEVER;
	int owner = 0;
	for (int steps = 1; steps <= min(last, end); steps++) {
		int down = (steps * slope + count) >> (fan.x + 1);
		ivec2 place = origin + way * ivec2(steps - down, down);
		int wall = wall_at(place);
		if (stops(wall, place, carrier)) {
			owner = entry == NEVER ? wall : owner;
			entry = min(entry, steps);
			end = steps + NOTCH;
		}
	}
	// 13 bits for the entry, and 11 for the steps from there to the end.
	int bits = entry | (min(end - entry, 2047) << 13);
	COLOR = vec4(ivec4(bits & 255, (bits >> 8) & 255, bits >> 16, owner)) / 255.0;
}
