// For a shader that draws on the screen: which of the art's pixels a pixel of the screen belongs to, and its light.

#include "plane.gdshaderinc"

// A pixel center right on an edge belongs to what is below and to the right of it.
const float PAST_AN_EDGE = 0.001953125;

uniform sampler2D rows : filter_nearest;
// The view's corner in the world, and its size.
uniform ivec4 view;
// The plane again, at the screen's scale, and the scale and then the shift that take the view there.
uniform sampler2D fine_plane : filter_nearest;
uniform vec4 to_fine;

// `in_view` counts the art's pixels from the view's corner.
ivec2 place_of(vec2 in_view) {
	return clamp(ivec2(floor(in_view + PAST_AN_EDGE)), ivec2(0), view.zw - 1);
}

// The kind, height and depth of what the screen shows there.
ivec3 thing_shown(vec2 in_view) {
#ifdef HAS_FINE_PLANE
	return thing_of(texelFetch(fine_plane, clamp(ivec2(in_view * to_fine.xy + to_fine.zw), ivec2(0), textureSize(fine_plane, 0) - 1), 0));
#else
	return thing_at(place_of(in_view));
#endif
}

bool is_alike(ivec3 thing, ivec3 other) {
	return thing.xz == other.xz && abs(thing.y - other.y) <= 2;
}

// A sprite may lie between the art's pixels. Along its edge, a pixel then takes the light of one beside it that shows the same thing.
int row_shown(vec2 in_view, int unlit_row) {
	ivec2 place = place_of(in_view);
#ifdef HAS_FINE_PLANE
	ivec3 shown = thing_shown(in_view);
	if (shown.x == UNLIT || shown.x == GLOW || shown.x == FAR) {
		return shown.x == FAR ? 0 : unlit_row;
	}
	ivec2 toward = ivec2(step(0.5, in_view - vec2(place))) * 2 - 1;
	bool is_found = is_alike(shown, thing_at(place));
	for (int side = 1; side < 4 && !is_found; side++) {
		ivec2 beside = clamp(place + toward * ivec2(side & 1, side >> 1), ivec2(0), view.zw - 1);
		is_found = is_alike(shown, thing_at(beside));
		place = is_found ? beside : place;
	}
	return int(texelFetch(rows, place, 0).g * 255.0 + 0.5);
#else
	return int(texelFetch(rows, place, 0).r * 255.0 + 0.5);
#endif
}
