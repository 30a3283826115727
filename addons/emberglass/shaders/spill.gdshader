// The light around what glows: a weighted sum across, and then one down. Red is the sum or the level, and green says
// whether the pixel itself glows.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

const int REACH = 7;

uniform sampler2D source : filter_nearest;
uniform sampler2D spill_levels : filter_nearest;
uniform bool is_down;

void fragment() {
	ivec2 place = ivec2(FRAGCOORD.xy);
	ivec2 last = textureSize(source, 0) - 1;
	float sum = 0.0;
	for (int far = -REACH; far <= REACH; far++) {
		ivec2 near = clamp(place + (is_down ? ivec2(0, far) : ivec2(far, 0)), ivec2(0), last);
		sum += round(texelFetch(source, near, 0).r * (is_down ? 255.0 : 1.0)) * float(REACH + 1 - abs(far));
	}
	float red = is_down ? texelFetch(spill_levels, ivec2(int(sum) >> 3, 0), 0).r : sum / 255.0;
	COLOR = vec4(red, texelFetch(source, place, 0).g, 0.0, 1.0);
}
