// What each pixel is, as marks.gdshaderinc drew it.

uniform sampler2D plane : filter_nearest;
// Where the view's corner is in `plane`, and the kind of a pixel where nothing is drawn.
uniform ivec2 plane_corner;
uniform int empty_kind;

// A pixel's kind, its height above its foot, and its thing's depth.
ivec3 thing_of(vec4 texel) {
	ivec3 bytes = ivec3(texel.grb * 255.0 + 0.5);
	if (bytes.x > WATER) {
		// Light that is added fills the byte. Any other value is the color of something that has no mark.
		return bytes.x == 255 ? ivec3(UNLIT, bytes.yz) : ivec3(GROUND, 0, 0);
	}
	return ivec3(texel.a == 0.0 ? empty_kind : (bytes.x == GROUND && bytes.y > 0 ? STANDING : bytes.x), bytes.yz);
}

// Places count from the view's corner.
ivec3 thing_at(ivec2 place) {
#ifdef HAS_PLANE
	return thing_of(texelFetch(plane, clamp(place + plane_corner, ivec2(0), textureSize(plane, 0) - 1), 0));
#else
	return ivec3(GROUND, 0, 0);
#endif
}

// Whether a standing pixel is on its thing's edge one way: what shows there stands further back, or is ground.
bool is_edge(ivec2 place, int height, ivec2 way) {
	return way.y * RIM_WIDTH + thing_at(place + way * RIM_WIDTH).y < height - RIM_WIDTH;
}
