// The shade of a color in a row of the table.

uniform sampler2D columns : filter_nearest;
uniform sampler2D table : filter_nearest;
uniform int glow_row;
// In tables of format 1, a cell's alpha is not its gain.
uniform bool has_gains;

// The list of columns is `pairs`, then `nearest`, then `exact`, in rows of 1,024.
int listed(int index) {
	ivec2 bytes = ivec2(texelFetch(columns, ivec2(index & 1023, index >> 10), 0).rg * 255.0 + 0.5);
	return bytes.x + bytes.y * 256;
}

// A color that the art lacks keeps its difference from the nearest, by the gain of that one's shade.
ivec3 shade_of(ivec3 rgb, int row) {
	int column = listed(EXACT_START + listed(rgb.g * 256 + rgb.r) * 256 + rgb.b) - 1;
	if (column < 0) {
		column = listed(NEAREST_START + (rgb.b >> 2) * 4096 + (rgb.g >> 2) * 64 + (rgb.r >> 2));
	}
	ivec4 cell = ivec4(texelFetch(table, ivec2(column, row), 0) * 255.0 + 0.5);
	ivec3 own = ivec3(texelFetch(table, ivec2(column, glow_row), 0).rgb * 255.0 + 0.5);
	int gain = has_gains ? cell.a + (cell.a >> 7) : (cell.rgb == own ? 256 : 0);
	return clamp(cell.rgb + (((rgb - own) * gain + 65664) >> 8) - 256, 0, 255);
}
