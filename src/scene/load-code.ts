// Loads the code that a scene draws with: its effects, and the smooth style, the lighting and the font if it uses them.

import { isPhoto } from '../color/drawn-art.ts';
import type * as effects from '../effects/all.ts';
import { SMOOTH } from '../effects/smooth/late.ts';
import { optionOf, valueWithRole } from '../options/fields.ts';
import type { Art } from '../pixels/types.ts';
import type { Definition, Effect } from '../render/effect.ts';
import { provideDrawing } from '../render/effect.ts';
import { isLit } from '../render/lighting/is-lit.ts';
import { LIGHT_CODE } from '../render/lighting/late.ts';
import { BUILT_IN_FONTS } from '../text/typeface.ts';
import { builtInPreset, withFiles } from './assemble.ts';
import type { Assets } from './asset.ts';
import { LIKENESS } from './like.ts';
import type { Scene } from './normalize.ts';
import type { AnyLayer } from './tree/nodes.ts';
import { shownLayers } from './words.ts';

const DRAWINGS: Record<keyof typeof effects, () => Promise<Pick<Effect, 'definition' | 'drawer'>>> = {
  burn: async () => (await import('../effects/burn.ts')).burn,
  cycle: async () => (await import('../effects/cycle.ts')).cycle,
  explosion: async () => (await import('../effects/explosion.ts')).explosion,
  fire: async () => (await import('../effects/fire.ts')).fire,
  flash: async () => (await import('../effects/flash.ts')).flash,
  fog: async () => (await import('../effects/fog.ts')).fog,
  glass: async () => (await import('../effects/glass.ts')).glass,
  halo: async () => (await import('../effects/halo.ts')).halo,
  haze: async () => (await import('../effects/haze.ts')).haze,
  lava: async () => (await import('../effects/lava.ts')).lava,
  light: async () => (await import('../effects/light.ts')).light,
  mirror: async () => (await import('../effects/mirror.ts')).mirror,
  particles: async () => (await import('../effects/particles.ts')).particles,
  picture: async () => (await import('../effects/picture.ts')).picture,
  shafts: async () => (await import('../effects/shafts.ts')).shafts,
  smoke: async () => (await import('../effects/smoke.ts')).smoke,
  sparks: async () => (await import('../effects/sparks.ts')).sparks,
  sun: async () => (await import('../effects/sun.ts')).sun,
  text: async () => (await import('../effects/text.ts')).text,
  tint: async () => (await import('../effects/tint.ts')).tint,
};

/** A layer of a scene or of a built-in preset. */
interface Used {
  readonly effect?: Definition;
  readonly options: object;
}

function usedIn(layer: AnyLayer): Used[] {
  if ('effect' in layer) return [{ effect: layer.effect, options: layer }];
  return [{ options: layer }, ...('preset' in layer ? layer.preset.layers : layer.group).flatMap(usedIn)];
}

export async function loadCode(scene: Scene, assets: Assets): Promise<void> {
  const layers = shownLayers(scene, assets).flatMap(({ effect, values }): Used[] => [
    { effect, options: values },
    ...(typeof values.preset === 'string' ? builtInPreset(values.preset).layers.flatMap(usedIn) : []),
  ]);
  const settings = withFiles(scene.settings, assets);
  const art = scene.picture && (assets(scene.picture) as Art | undefined);
  // A user's preset may bring a style with it.
  const hasOwnPreset = scene.files.some(({ kind }) => kind === 'preset');
  const isSmooth = settings.style ? settings.style === 'smooth' : hasOwnPreset || (art && isPhoto(art));
  const hasDepth = (settings.standing ?? settings.far) || layers.some(({ options }) => optionOf(options, 'stands'));
  await Promise.all([
    ...layers.map(({ effect }) => effect && DRAWINGS[effect.name as keyof typeof effects]().then(provideDrawing)),
    isSmooth && import('../effects/smooth/all.ts').then((all) => SMOOTH.provide(all)),
    (isLit(settings, layers) || hasDepth) && import('../render/lighting/all.ts').then((all) => LIGHT_CODE.provide(all)),
    settings.like && import('../render/bold/likeness.ts').then(({ likenessOf }) => LIKENESS.provide(likenessOf)),
    layers.some(({ effect, options }) => effect && valueWithRole(options, effect.fields, 'text') !== undefined) &&
      import('../text/built-in-fonts.ts').then(({ builtInFonts }) => BUILT_IN_FONTS.provide(builtInFonts)),
  ]);
}
