// Gives each pixel of the screen its shade: the table's row comes from the light there, and its column from its color.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

const int FULL = 240;
// The list of columns is `pairs`, then `nearest`, then `exact`, in rows of 1,024.
const int NEAREST_START = 65536;
const int EXACT_START = 327680;
// A pixel center right on an edge belongs to what is below and to the right of it.
const float PAST_AN_EDGE = 0.001953125;

uniform sampler2D screen : hint_screen_texture, filter_nearest;
uniform sampler2D levels : filter_nearest;
uniform sampler2D spill : filter_nearest;
// The next row, by the row so far across, and by the color and its level down.
uniform sampler2D adding : filter_nearest;
uniform sampler2D columns : filter_nearest;
uniform sampler2D table : filter_nearest;
// The view's corner in the world and its size, and that corner's place in `spill`.
uniform ivec4 view;
uniform ivec2 spill_corner;
uniform int color_count;
uniform int glow_color;
uniform int glow_row;

varying vec2 in_view;

void vertex() {
	in_view = VERTEX - vec2(view.xy);
}

int listed(int index) {
	ivec2 bytes = ivec2(texelFetch(columns, ivec2(index & 1023, index >> 10), 0).rg * 255.0 + 0.5);
	return bytes.x + bytes.y * 256;
}

int row_at(ivec2 place) {
	ivec2 glow = ivec2(texelFetch(spill, min(place + spill_corner, textureSize(spill, 0) - 1), 0).rg * 255.0 + 0.5);
	int row = 0;
	for (int first = 0; first < color_count; first += 3) {
		ivec3 three = ivec3(texelFetch(levels, place, 0).rgb * 255.0 + 0.5);
		for (int color = first; color < min(color_count, first + 3); color++) {
			int level = min(FULL, three.x + (color == glow_color ? glow.x : 0));
			row = int(texelFetch(adding, ivec2(row, color * 256 + level), 0).r * 255.0 + 0.5);
			three = three.yzx;
		}
		place.y += view.w;
	}
	return glow.y > 0 ? glow_row : row;
}

void fragment() {
	vec4 color = textureLod(screen, SCREEN_UV, 0.0);
	ivec3 rgb = ivec3(min(color.rgb / max(color.a, 0.001), 1.0) * 255.0 + 0.5);
	int column = listed(EXACT_START + listed(rgb.g * 256 + rgb.r) * 256 + rgb.b) - 1;
	if (column < 0) {
		column = listed(NEAREST_START + (rgb.b >> 2) * 4096 + (rgb.g >> 2) * 64 + (rgb.r >> 2));
	}
	int row = row_at(clamp(ivec2(floor(in_view + PAST_AN_EDGE)), ivec2(0), view.zw - 1));
	COLOR = vec4(texelFetch(table, ivec2(column, row), 0).rgb * color.a, color.a);
}
