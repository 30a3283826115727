// What the rays and the lamps share. Each lamp is one quad, whose UV.x is its row of `beams`.

const int NEVER = 32767;
const int RAYS_ACROSS = 512;

uniform highp sampler2D beams : filter_nearest;
uniform sampler2D walls : filter_nearest;

// Places count from the corner of `walls`.
bool is_wall(ivec2 place) {
	return texelFetch(walls, clamp(place, ivec2(0), textureSize(walls, 0) - 1), 0).r > 0.5;
}

ivec4 beam_part(float lamp, int part) {
	return ivec4(texelFetch(beams, ivec2(part, int(lamp)), 0));
}

// A lamp inside a wall hangs on it, and its shadows start at the nearest floor below, beside or above it.
ivec2 origin_of(ivec2 center, int radius) {
	ivec2 origin = center;
	for (int far = 1; far <= radius && is_wall(origin); far++) {
		if (!is_wall(center + ivec2(0, far))) {
			origin.y += far;
		} else if (!is_wall(center - ivec2(far, 0))) {
			origin.x -= far;
		} else if (!is_wall(center + ivec2(far, 0))) {
			origin.x += far;
		} else if (!is_wall(center - ivec2(0, far))) {
			origin.y -= far;
		}
	}
	return origin;
}
