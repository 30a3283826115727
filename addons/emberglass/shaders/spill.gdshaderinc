// The first half of the light around what glows: a weighted sum across. It starts SPILL_REACH rows above the view.
render_mode unshaded, blend_disabled;

#include "plane.gdshaderinc"

void fragment() {
	ivec2 place = ivec2(FRAGCOORD.xy) + plane_corner - ivec2(0, SPILL_REACH);
	float sum = 0.0;
	for (int far = -SPILL_REACH; far <= SPILL_REACH; far++) {
		bool glows = int(texelFetch(plane, place + ivec2(far, 0), 0).g * 255.0 + 0.5) == GLOW;
		sum += glows ? float(SPILL_REACH + 1 - abs(far)) : 0.0;
	}
	COLOR = vec4(sum / 255.0, 0.0, 0.0, 1.0);
}
