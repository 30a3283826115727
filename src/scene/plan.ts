import type { ScenePalette } from '../color/scene-palette.ts';
import { isArt } from '../options/file-fields.ts';
import { fail, failOption } from '../pixels/errors.ts';
import { LIMITS } from '../pixels/limits.ts';
import { choosePalette } from './choose-palette.ts';
import { compile } from './compile.ts';
import { type Draft, draft } from './draft.ts';
import { type Layout, layOut, type Parts } from './layout.ts';
import { withRefits } from './presets/refit.ts';
import { Renderer } from './renderer.ts';
import { withRoom } from './room.ts';
import { phaseLengths } from './time/phases.ts';
import { gatherWants } from './wants.ts';

/** With fewer directions and variants than this, drawing them all to find the length of their phases is quick. */
const FEW_TAKES = 16;

/** Draws one direction, to refuse at once a scene whose phases would come to too many frames. */
function checkPhases({ given, settings, takes, timeline }: Layout): void {
  if (!settings.phases || takes.length < FEW_TAKES) return;
  const one = finalLayout({
    ...given,
    settings: { ...given.settings, directions: settings.directions && 1, variants: undefined },
  });
  const renderer = rendererOf(draft(one));
  const [start, stop] = phaseLengths(one.timeline, renderer.areAlike);
  renderer.discard();
  const frames = timeline.moments.length + takes.length * (start + stop);
  if (frames > LIMITS.frames)
    failOption(
      settings.directions ? 'directions' : 'variants',
      `${takes.length} directions and variants, each with its start, loop and stop, come to about ${frames.toLocaleString('en')} frames: the limit is 10,000`,
    );
}

/** Where and when everything is, on the canvas that it will have. */
export function finalLayout(parts: Parts): Layout {
  if (parts.art && !isArt(parts.art)) fail('expected a decoded picture, or null');
  const layout = layOut(parts);
  checkPhases(layout);
  return withRoom(withRefits(layout));
}

/** Plans a draft's tables and, unless one is given, its palette. */
export function rendererOf(
  scene: Draft,
  palette: ScenePalette = choosePalette(gatherWants(scene), scene.layout),
): Renderer {
  return new Renderer(compile(scene, palette), scene);
}

export const planScene = (parts: Parts): Renderer => rendererOf(draft(finalLayout(parts)));
