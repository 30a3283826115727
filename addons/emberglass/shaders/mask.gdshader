// Draws what is at least half opaque as white.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

void fragment() {
	if (texture(TEXTURE, UV).a < 0.5) {
		discard;
	}
	COLOR = vec4(1.0);
}
