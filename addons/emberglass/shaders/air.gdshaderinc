// Gives each of the art's pixels in the view what water and air do to it, as src/live/air/ does: how far across and up its
// color comes from, its tint, and what shines on it.
render_mode unshaded, blend_disabled;

#include "plane.gdshaderinc"

const int BANKS = 0;
const int PATCHES = 1;
const int HAZE = 2;

uniform sampler2D banks : filter_nearest;
uniform sampler2D patches : filter_nearest;
uniform sampler2D beams : filter_nearest;
uniform sampler2D glints : filter_nearest;
// A sine in whole numbers, and how far it has run.
uniform ivec4 waves[64];
uniform int turn;
// The view's corner in the world.
uniform ivec2 corner;
uniform int ripple;
// Each effect's area, and its numbers from air.gd.
uniform int count;
uniform ivec4 areas[32];
uniform ivec4 firsts[32];
uniform ivec4 seconds[32];

int wave(int step_on) {
	return waves[(step_on & 255) >> 2][step_on & 3];
}

int level_in(sampler2D tile, ivec2 at) {
	return int(texelFetch(tile, at & (textureSize(tile, 0) - ivec2(1)), 0).r * 255.0 + 0.5);
}

// The 4x4 pattern of ordered dither, from 0 to 15.
int threshold(ivec2 at) {
	int both = at.x ^ at.y;
	return (both & 1) * 8 + (at.y & 1) * 4 + (both & 2) + ((at.y >> 1) & 1);
}

int swayed(int y, int height) {
	int sway = 2 * wave(y * 29 - 2 * turn) + wave(y * 16 + turn);
	return (sway * ripple * min((height >> 1) + 4, 21) + 131072) >> 18;
}

// The nearest thing above whose foot is half way there.
ivec2 about_feet(ivec2 place) {
	for (int height = 1; height <= HIGHEST_REFLECTED && 2 * height - 1 <= place.y; height++) {
		ivec2 way = ivec2(swayed(place.y + corner.y, height), 2 * height - 1);
		if (thing_at(place + ivec2(way.x, -way.y)).y == height) {
			return way;
		}
	}
	return ivec2(0);
}

// What stands in the water does not move its line.
ivec2 about_line(ivec2 place) {
	int depth = 0;
	for (int up = 1; up <= place.y && depth < DEEPEST_REFLECTION; up++) {
		int kind = thing_at(place - ivec2(0, up)).x;
		if (kind == GROUND || kind == FAR) {
			break;
		}
		depth = kind == WATER ? up : depth;
	}
	if (depth >= DEEPEST_REFLECTION || depth == place.y) {
		return ivec2(0);
	}
	return ivec2(swayed(place.y + corner.y, depth), min(place.y, 2 * depth + 1 + ((depth * 3) >> 4)));
}

// `at` is in the world, and `inside` counts from the area's corner.
int fog_at(ivec2 at, ivec2 inside, ivec2 size, ivec4 fog, ivec3 thing) {
	bool is_banks = fog.x == BANKS;
	int below = size.y - 1 - inside.y;
	ivec2 in_tile = ivec2(((inside.x + fog.w) * fog.z) >> 8, -1 - ((below * fog.z) >> 8));
	if (thing.x == UNLIT || thing.x == GLOW || (is_banks ? -in_tile.y > textureSize(banks, 0).y : thing.x == FAR)) {
		return 0;
	}
	int level = is_banks ? level_in(banks, in_tile) : level_in(patches, in_tile);
	int ragged = (wave(at.y * 13) + wave(at.y * 5 + turn) + 512) >> 6;
	level = min(level, (min(inside.x, size.x - 1 - inside.x) + 8 - ragged) >> 3);
	if (!is_banks) {
		level = min(level, (min(inside.y, below) + 1 - (wave(at.x * 4 + turn) >> 7)) >> 2);
	}
	return thing.y == 0 ? level : min(level, 3 - (thing.y + 1 + (wave(at.x * 11 + turn) >> 7)) / THINNING);
}

int haze_at(ivec2 inside, ivec2 size, ivec4 haze) {
	int x = inside.x & -STRIP;
	int sway = min(haze.y, (inside.y + 1) * 3 * haze.y / size.y);
	int shimmer = 2 * wave(inside.y * 256 / haze.z + haze.w + (wave(x * 3) >> 2)) + wave(x * 2 + inside.y * 9 + turn);
	return (shimmer * sway * 21 + 131072) >> 18;
}

// `more` says whether it is steep and whether it goes forward, and how many lanes are dark.
int shafts_at(ivec2 inside, ivec2 size, ivec4 shafts, ivec4 more) {
	ivec2 at = more.x == 1 ? inside : inside.yx;
	ivec2 lanes = more.x == 1 ? size : size.yx;
	int gone = more.y == 1 ? at.y : lanes.y - 1 - at.y;
	int lane = at.x - ((gone * shafts.z + 128) >> 8) - (shafts.z < 0 ? more.z : 0);
	if (gone >= shafts.w || lane < 0 || lane >= lanes.x - more.z) {
		return 0;
	}
	return level_in(beams, ivec2(lane, gone * textureSize(beams, 0).y / shafts.w));
}

void fragment() {
	ivec2 place = ivec2(FRAGCOORD.xy);
	ivec2 at = place + corner;
	ivec3 thing = thing_at(place);
	ivec4 found = ivec4(0);
#ifdef WATER_FROM_SIDE
	if (thing.x == WATER) {
		found.xyz = ivec3(about_line(place), ripple > 0 ? level_in(glints, at) : 0);
	}
#endif
#ifdef WATER_FROM_ABOVE
	if (thing.x == WATER) {
		found.xyz = ivec3(about_feet(place), ripple > 0 ? level_in(glints, at) : 0);
	}
#endif
	for (int i = 0; i < count; i++) {
		ivec2 inside = at - areas[i].xy;
		ivec2 size = areas[i].zw;
		ivec4 effect = firsts[i];
		if (min(inside.x, inside.y) < 0 || inside.x >= size.x || inside.y >= size.y) {
			continue;
		}
		if (effect.x == HAZE) {
			found.x += haze_at(inside, size, effect);
			continue;
		}
		bool is_fog = effect.x <= PATCHES;
		int level = is_fog ? fog_at(at, inside, size, effect, thing) : shafts_at(inside, size, effect, seconds[i]);
		if (is_fog && level > 0 && seconds[i].x > 0 && threshold(at) >= seconds[i].x << (level - 1)) {
			continue;
		}
		bool is_tint = is_fog || seconds[i].w == 1;
		found.z = level > 0 && is_tint ? effect.y + level : found.z;
		found.w = level > 0 && !is_tint ? effect.y + level : found.w;
	}
	COLOR = vec4(found & ivec4(255)) / 255.0;
}
