import * as Phaser from 'phaser';
import { fail } from '../../pixels/errors.ts';
import type { Affine } from '../affine.ts';
import { SAMPLERS } from '../lit-view.ts';
import { LOOKUP_GLSL } from '../lookup-shader.ts';

export type GlTexture = Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;

const NAME = 'EmberglassLookup';
const ALL_SAMPLERS = ['uMainSampler', ...SAMPLERS];

// The classes below need Phaser 4 as soon as they are loaded.
if (Number.parseInt(Phaser.VERSION, 10) < 4)
  fail(`emberglass/phaser needs Phaser 4, and this is Phaser ${Phaser.VERSION}; sheets from the command work in both`);

const FRAGMENT = `
#pragma phaserTemplate(shaderName)
precision highp float;
uniform sampler2D uMainSampler;
uniform vec2 uMainSamplerSize;

vec4 inputAt(vec2 point) {
  return texture2D(uMainSampler, vec2(point.x, uMainSamplerSize.y - point.y) / uMainSamplerSize);
}
${LOOKUP_GLSL}

void main() {
  gl_FragColor = lit(vec2(gl_FragCoord.x, uMainSamplerSize.y - gl_FragCoord.y));
}`;

/** What one light gives the shader. */
export class LookupInputs extends Phaser.Filters.Controller {
  /** In the order of the shader's samplers: the screen, and then the lookups. */
  readonly textures: GlTexture[] = [];
  readonly toRows: Affine;

  constructor(camera: Phaser.Cameras.Scene2D.Camera, toRows: Affine) {
    super(camera, NAME);
    this.toRows = toRows;
  }
}

class LookupNode extends Phaser.Renderer.WebGL.RenderNodes.BaseFilterShader {
  override setupTextures(inputs: LookupInputs, textures: GlTexture[]): void {
    textures.splice(0, textures.length, ...inputs.textures);
  }

  override setupUniforms({ textures, toRows }: LookupInputs): void {
    const { programManager } = this;
    for (const [unit, name] of ALL_SAMPLERS.entries()) {
      programManager.setUniform(name, unit);
      programManager.setUniform(`${name}Size`, [textures[unit].width, textures[unit].height]);
    }
    programManager.setUniform('uAcross', [toRows.a, toRows.c, toRows.tx]);
    programManager.setUniform('uDown', [toRows.b, toRows.d, toRows.ty]);
  }
}

/** All of a game's lights share one, which goes with the game. */
export function lookupNode({ renderNodes }: Phaser.Renderer.WebGL.WebGLRenderer): LookupNode {
  if (!renderNodes.hasNode(NAME)) renderNodes.addNode(NAME, new LookupNode(NAME, renderNodes, undefined, FRAGMENT));
  return renderNodes.getNode(NAME) as LookupNode;
}
