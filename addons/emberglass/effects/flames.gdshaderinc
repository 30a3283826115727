// Flat flames: drops of heat that rise from each root, narrow to a point and tear off.

uniform vec4 roots[32];
uniform int root_count;
uniform int seed;

const int TONGUES = 3;

float roll(float a, float b) {
	uint bits = uint(int(a) + 4096) * 374761393u + uint(int(b) + 4096) * 668265263u + uint(seed) * 2246822519u;
	bits = (bits ^ (bits >> 13u)) * 1274126177u;
	return float((bits ^ (bits >> 16u)) & 65535u) / 65535.0;
}

// The pixels from a point to the edge of a drop, which is round below its origin and curls to a tip above it.
float depth_in_drop(vec2 at, float radius, float tall, float bend) {
	if (at.y > 0.0) {
		return radius - length(at);
	}
	float up = -at.y / tall;
	float breadth = radius * (1.0 - smoothstep(0.0, 1.0, up)) * 0.7 + radius * (1.0 - up) * 0.3;
	return breadth - abs(at.x - radius * up * sin(bend + up * 4.2) * 0.75);
}

// From 0 at a flame's edge to 1 in its core, or less than 0 outside. `time` counts the lives of a tongue.
float heat_at(vec2 at, float time, float power, bool in_front) {
	float heat = -1.0;
	for (int i = 0; i < root_count; i++) {
		vec4 root = roots[i];
		float radius = abs(root.w);
		if ((root.w < 0.0) != in_front || abs(at.x - root.x) > radius * 2.6) {
			continue;
		}
		for (int tongue = 0; tongue < TONGUES; tongue++) {
			float clock = time + float(tongue) / float(TONGUES) + roll(float(i), 0.0);
			float age = fract(clock);
			float luck = roll(float(i * TONGUES + tongue), floor(clock) + 1.0);
			float size = min(1.0, 0.62 + age * 2.0) * (1.0 - smoothstep(0.3, 1.05, age)) * (0.8 + 0.3 * luck) * power;
			if (radius * size < 0.7) {
				continue;
			}
			vec2 from = root.xy + vec2((luck - 0.5) * radius * 1.5 * age, -root.z * age * (0.45 + 0.5 * age) * sqrt(power));
			float depth = depth_in_drop(at - from, radius * size, root.z * 0.72 * size, luck * 6.3 - age * 5.0);
			if (depth > 0.15) {
				float cooling = 1.0 - 0.5 * clamp((from.y - at.y) / (root.z * 0.72 * size), 0.0, 1.0);
				heat = max(heat, depth / max(radius, 3.2) * (1.22 - age * 0.8) * cooling);
			}
		}
	}
	return heat;
}
