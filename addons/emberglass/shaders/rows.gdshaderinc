// Gives each of the art's pixels in the view its row of the table of shades.
render_mode unshaded, blend_disabled;

#include "plane.gdshaderinc"
#include "sun.gdshaderinc"

uniform sampler2D levels : filter_nearest;
uniform sampler2D spill : filter_nearest;
uniform sampler2D spill_levels : filter_nearest;
// The next row, by the row so far across, and by the color and its level down.
uniform sampler2D adding : filter_nearest;
uniform int view_height;
uniform int color_count;
uniform int glow_color;
uniform int glow_row;

// The second half of the light around what glows: a weighted sum down.
int spill_at(ivec2 place) {
#ifdef HAS_GLOWS
	float sum = 0.5;
	for (int far = -SPILL_REACH; far <= SPILL_REACH; far++) {
		sum += texelFetch(spill, place + ivec2(0, far + SPILL_REACH), 0).r * float(255 * (SPILL_REACH + 1 - abs(far)));
	}
	return int(texelFetch(spill_levels, ivec2(int(sum) >> 3, 0), 0).r * 255.0 + 0.5);
#else
	return 0;
#endif
}

void fragment() {
	ivec2 place = ivec2(FRAGCOORD.xy);
	ivec3 thing = thing_at(place);
	int spilled = spill_at(place);
	int row = 0;
#ifdef HAS_SUN
	row = sun_row(place, thing);
#endif
	for (int first = 0; first < color_count; first += 3) {
		ivec3 three = ivec3(texelFetch(levels, place, 0).rgb * 255.0 + 0.5);
		for (int color = first; color < min(color_count, first + 3); color++) {
			int level = min(FULL_LIGHT, three.x + (color == glow_color ? spilled : 0));
			row = int(texelFetch(adding, ivec2(row, color * 256 + level), 0).r * 255.0 + 0.5);
			three = three.yzx;
		}
		place.y += view_height;
	}
	// Green keeps the light that a pixel would have as ground, for the edges of what is drawn between the art's pixels.
	int shown = thing.x == UNLIT || thing.x == GLOW ? glow_row : (thing.x == FAR ? 0 : row);
	COLOR = vec4(float(shown) / 255.0, float(row) / 255.0, 0.0, 1.0);
}
