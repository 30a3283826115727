// Where a pixel's row starts under the sun. It needs plane.gdshaderinc.

// How far a shadow goes across and down for each row of height, in 256ths; the spread; and the slack.
uniform ivec4 sun_steps;
// The side that has a rim, the most that a ray needs to rise, and the rows of the shade and of the rim.
uniform ivec4 sun_rules;
uniform sampler2D clouds : filter_nearest;
// Where the view's corner is in `clouds`, and the value below which they give shade.
uniform ivec3 sky;

// A block's upper half is its roof, which is no higher than its walls.
int true_height(ivec3 thing) {
	return thing.z >= BLOCK_DEPTH ? min(thing.y, thing.z) : thing.y;
}

int sun_row(ivec2 place, ivec3 own) {
	bool is_shaded = int(texelFetch(clouds, (place + sky.xy) & (textureSize(clouds, 0) - 1), 0).r * 255.0 + 0.5) < sky.z;
	int start = true_height(own);
	int most = own.x == FAR ? 0 : min(MOST_RISE, sun_rules.y - start);
	for (int rise = 1; rise <= most && !is_shaded; rise++) {
		ivec2 at = place - ((rise * sun_steps.xy + 128) >> 8) - ivec2(0, rise);
		ivec3 thing = thing_at(at);
		bool is_other = thing.z != 0 && (thing.z != own.z || at.y + thing.y != place.y + own.y);
		int slack = ((rise * sun_steps.z) >> 8) + sun_steps.w;
		is_shaded = is_other && start + rise <= true_height(thing) && start + rise >= thing.y - thing.z - slack;
	}
	bool is_rim = own.x == STANDING && sun_rules.x != 0 && is_edge(place, own.y, ivec2(sun_rules.x, 0));
	return is_shaded ? sun_rules.z : (is_rim ? sun_rules.w : 0);
}
