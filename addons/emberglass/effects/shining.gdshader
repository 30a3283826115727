// Draws only the colors of an effect that shine.
shader_type canvas_item;

uniform vec3 colors[256];
uniform int count;

void fragment() {
	vec4 own = texture(TEXTURE, UV);
	bool shines = false;
	for (int i = 0; i < count; i++) {
		shines = shines || distance(own.rgb, colors[i]) < 0.002;
	}
	// What is see-through has been drawn once already.
	if (!shines || own.a < 0.99) {
		discard;
	}
}
