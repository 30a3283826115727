import { defaultFilterVert, GlProgram, GpuProgram } from 'pixi.js';
import { SAMPLERS } from '../lit-view.ts';
import { LOOKUP_GLSL, LOOKUP_WGSL } from '../lookup-shader.ts';

const name = 'emberglass-lookup';

const FRAGMENT = `
in vec2 vTextureCoord;
out vec4 finalColor;
uniform sampler2D uTexture;
uniform vec4 uInputClamp;

vec4 inputAt(vec2 point) {
  return texture(uTexture, clamp(point, uInputClamp.xy, uInputClamp.zw));
}
${LOOKUP_GLSL}

void main() {
  finalColor = lit(vTextureCoord);
}`;

const WGSL = `
struct GlobalFilterUniforms {
  uInputSize: vec4<f32>,
  uInputPixel: vec4<f32>,
  uInputClamp: vec4<f32>,
  uOutputFrame: vec4<f32>,
  uGlobalFrame: vec4<f32>,
  uOutputTexture: vec4<f32>,
};

struct Placing {
  uAcross: vec3<f32>,
  uDown: vec3<f32>,
};

@group(0) @binding(0) var<uniform> gfu: GlobalFilterUniforms;
@group(0) @binding(1) var uTexture: texture_2d<f32>;
@group(0) @binding(2) var uSampler: sampler;
@group(1) @binding(0) var<uniform> placing: Placing;
${SAMPLERS.map((sampler, i) => `@group(1) @binding(${i + 1}) var ${sampler}: texture_2d<f32>;`).join('\n')}

struct Corner {
  @builtin(position) position: vec4<f32>,
  @location(0) uv: vec2<f32>,
};

fn inputAt(point: vec2f) -> vec4f {
  return textureSampleLevel(uTexture, uSampler, clamp(point, gfu.uInputClamp.xy, gfu.uInputClamp.zw), 0.0);
}
${LOOKUP_WGSL}

@vertex
fn mainVertex(@location(0) aPosition: vec2<f32>) -> Corner {
  let pixel = aPosition * gfu.uOutputFrame.zw;
  let clip = (pixel + gfu.uOutputFrame.xy) * 2.0 / gfu.uOutputTexture.xy - 1.0;
  return Corner(vec4f(clip.x, clip.y * gfu.uOutputTexture.z, 0.0, 1.0), pixel * gfu.uInputSize.zw);
}

@fragment
fn mainFragment(@location(0) uv: vec2<f32>) -> @location(0) vec4<f32> {
  return lit(uv, placing.uAcross, placing.uDown);
}`;

/** PixiJS keeps programs by their source, so all lights share them. */
export const programs = (): { glProgram: GlProgram; gpuProgram: GpuProgram } => ({
  glProgram: GlProgram.from({
    name,
    vertex: defaultFilterVert,
    fragment: FRAGMENT,
    preferredFragmentPrecision: 'highp',
  }),
  gpuProgram: GpuProgram.from({
    name,
    vertex: { source: WGSL, entryPoint: 'mainVertex' },
    fragment: { source: WGSL, entryPoint: 'mainFragment' },
  }),
});
