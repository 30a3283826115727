// What the rays and the lamps share. Each lamp is one quad, whose UV.x is its row of `beams`.

// The entry of a ray that meets no wall.
const int NEVER = 8191;
const int RAYS_ACROSS = 512;
const int PLAIN_WALL = 255;

uniform highp sampler2D beams : filter_nearest;
uniform sampler2D walls : filter_nearest, hint_default_black;

// 0 for floor, PLAIN_WALL, or the owner of a footprint. Places count from the corner of `walls`.
int wall_at(ivec2 place) {
	return int(texelFetch(walls, clamp(place, ivec2(0), textureSize(walls, 0) - 1), 0).r * 255.0 + 0.5);
}

int owner_of(int foot, int depth) {
	return 1 + ((foot + 37 * depth) & 127);
}

ivec4 beam_part(float lamp, int part) {
	return ivec4(texelFetch(beams, ivec2(part, int(lamp)), 0));
}

// The footprint of the thing that carries a lamp is no wall to it. `carrier` has the lamp's x and that thing's foot; how
// far the footprint may go across and down, in a byte each; and its owner. That is negative if the foot lies between two
// rows, where Godot may draw it on either.
bool stops(int wall, ivec2 place, ivec4 carrier) {
#ifdef HAS_STANDING
	ivec2 far = abs(place - carrier.xy);
	bool is_same = carrier.w < 0 ? ((wall + carrier.w + 1) & 127) <= 2 : wall == carrier.w;
	return wall != 0 && !(is_same && wall != PLAIN_WALL && far.x <= (carrier.z & 255) && far.y < (carrier.z >> 8));
#else
	return wall != 0;
#endif
}

bool stops_at(ivec2 place, ivec4 carrier) {
	return stops(wall_at(place), place, carrier);
}

ivec4 carrier_of(float lamp) {
	ivec4 held = beam_part(lamp, 6);
	ivec2 center = beam_part(lamp, 0).xy;
	return ivec4(center + ivec2(0, held.x), held.y, owner_of(center.y + held.z, abs(held.w)) * sign(held.w));
}

// A lamp inside a wall hangs on it, and its shadows start at the nearest floor below, beside or above it.
ivec2 origin_of(ivec4 carrier, int radius) {
	ivec2 origin = carrier.xy;
	for (int far = 1; far <= min(radius, DEEPEST) && stops_at(origin, carrier); far++) {
		if (!stops_at(carrier.xy + ivec2(0, far), carrier)) {
			origin.y += far;
		} else if (!stops_at(carrier.xy - ivec2(far, 0), carrier)) {
			origin.x -= far;
		} else if (!stops_at(carrier.xy + ivec2(far, 0), carrier)) {
			origin.x += far;
		} else if (!stops_at(carrier.xy - ivec2(0, far), carrier)) {
			origin.y -= far;
		}
	}
	return origin;
}
