// Joins each of the game's shaders. When one of the add-on's viewports draws the game, a pixel gives what it is in place
// of its color. So Godot itself sorts, animates and interpolates the masks. The numbers are those of marks/mark.gd.

// The kind, where it finds its foot, what it stops, and its depth.
uniform ivec4 emberglass_mark;
uniform vec3 emberglass_foot;

// The pass, which is 0 in the game's own views; the pixels to one of the art's; and where the foot is.
varying flat vec3 emberglass_seen;

// A shader cannot ask which viewport draws it. So ours skew the canvas, by far too little to move a pixel.
vec3 emberglass_see(mat4 canvas, mat4 model, vec2 uv) {
	vec2 skews = vec2(canvas[0].y, canvas[1].x) * exp2(60.0);
	bool is_ours = skews.x > 0.5 && skews.x < 4.5 && skews.y > 0.0;
	vec2 origin = emberglass_mark.y == 4 ? vec2(0.0, uv.y) : emberglass_foot.xy;
	float foot = (canvas * model * vec4(origin, 0.0, 1.0)).y + emberglass_foot.z * skews.y;
	return vec3(is_ours ? round(skews.x) : 0.0, skews.y, foot);
}

#ifdef EMBERGLASS_TILES
// For each cell: where the foot is, the depth, the rows of the footprint, and the most that a height can be.
uniform sampler2D emberglass_cells : filter_nearest, repeat_disable;
// From the canvas to the cells, as a scale and then a shift.
uniform vec4 emberglass_to_cells;
// A cell's height in the layer, and how many cells above its top a foot counts from.
uniform vec2 emberglass_cell_height;
// The same, from the viewport.
varying flat vec4 emberglass_grid;

vec4 emberglass_grid_of(mat4 canvas) {
	vec2 scale = emberglass_to_cells.xy / vec2(canvas[0].x, canvas[1].y);
	return vec4(scale, emberglass_to_cells.zw - canvas[3].xy * scale);
}
#endif

// The color for a pass. With no alpha, the pixel is left out.
vec4 emberglass_code(vec4 color, float opacity, vec2 pixel, vec2 uv, vec2 normal) {
	int asked = int(emberglass_seen.x);
	int stops = emberglass_mark.z;
	int depth = emberglass_mark.y == 4 ? int(uv.x + 0.5) : emberglass_mark.w;
	float foot = emberglass_seen.z;
	bool stands = emberglass_mark.y != 0;
	float footprint = float(depth);
	float highest = 255.0;
#ifdef EMBERGLASS_TILES
	vec2 cell = pixel * emberglass_grid.xy + emberglass_grid.zw;
	// A layer that is y-sorted draws each tile from its sort origin.
	if (emberglass_mark.y == 3) {
		cell.y = foot * emberglass_grid.y + emberglass_grid.w - 0.25 / emberglass_cell_height.x;
	}
	cell = clamp(floor(cell), vec2(0.0), vec2(textureSize(emberglass_cells, 0) - 1));
	vec4 found = round(texelFetch(emberglass_cells, ivec2(cell), 0) * 255.0);
	foot = (cell.y + found.r / emberglass_cell_height.x - emberglass_cell_height.y - emberglass_grid.w) / emberglass_grid.y;
	stands = found.g > 0.0 && (foot > pixel.y || found.a < 255.0);
	depth = stands ? int(found.g) : 0;
	footprint = stands ? found.b : -1e6;
	highest = found.a;
#endif
	float rows = ceil((foot - pixel.y) / emberglass_seen.y - 0.001);
	bool shows = color.a >= 0.5;
	if (asked == 2) {
		return vec4(stops == 1 && opacity >= 0.5 ? 1.0 : 0.0);
	}
	if (asked == 3) {
		// A footprint that slopes has no one foot to be known by, so it is a plain wall.
		int owner = highest < 255.0 ? 255 : 1 + ((int(pixel.y) + int(rows) + 37 * depth) & 127);
		return vec4(float(owner) / 255.0, 0.0, 0.0, float(stops == 3 || (stops == 2 && shows && rows <= footprint && (highest == 255.0 || rows > 3.0))));
	}
	shows = shows && emberglass_mark.x >= 0;
#ifdef EMBERGLASS_ADDS
	// Light that is added can only fill the kind's byte. Its faint edge is left to what is under it.
	return vec4(0.0, 1.0, 0.0, float(shows && asked == 1 && max(color.r, max(color.g, color.b)) * color.a >= 0.25));
#else
	if (asked == 4) {
		return vec4((normal + 128.0) / 255.0, 0.0, float(shows));
	}
	return vec4(vec3(stands ? clamp(rows, 1.0, highest) : 0.0, float(emberglass_mark.x), float(depth)) / 255.0, float(shows));
#endif
}

// A normal map's slope in 127ths, with y downward, turned and flipped as its picture is.
vec2 emberglass_normal(vec2 texel, vec2 uv_across, vec2 uv_down) {
	vec2 slope = trunc(round(texel * 255.0) - 127.5) * vec2(1.0, -1.0);
	vec2 right = normalize(vec2(uv_across.x, uv_down.x));
	vec2 down = normalize(vec2(uv_across.y, uv_down.y));
	return clamp(round(slope.x * right + slope.y * down), -127.0, 127.0);
}
