// Gives each pixel of the screen its shade: the table's row comes from the light there, and its column from its color.
render_mode unshaded, blend_disabled;

#include "shade.gdshaderinc"
#include "view.gdshaderinc"

uniform sampler2D screen : hint_screen_texture, filter_nearest;

ivec3 bytes_of(vec4 color) {
	return ivec3(min(color.rgb / max(color.a, 0.001), 1.0) * 255.0 + 0.5);
}

#ifdef HAS_AIR
#include "through_air.gdshaderinc"
#endif

varying vec2 in_view;

void vertex() {
	in_view = VERTEX - vec2(view.xy);
}

void fragment() {
	vec4 color = textureLod(screen, SCREEN_UV, 0.0);
#ifdef HAS_AIR
	ivec4 found = air_at(in_view);
	COLOR = through_air(color, textureLod(screen, moved_uv(SCREEN_UV, found), 0.0), in_view, found);
#else
	COLOR = vec4(vec3(shade_of(bytes_of(color), row_shown(in_view, glow_row))) / 255.0 * color.a, color.a);
#endif
}
