import { Plane } from '../kernels/plane.ts';
import { colorOf } from '../options/fields.ts';
import { extent } from '../options/motion.ts';
import type { Moment } from '../options/time.ts';
import { boundsOf, crop } from '../pixels/bitmap.ts';
import { markedIn, solidIn } from '../pixels/figure.ts';
import { clamp, sequence } from '../pixels/math.ts';
import { CLEAR, WHITE } from '../pixels/rgba.ts';
import type { Art, Size } from '../pixels/types.ts';
import { defineEffect } from '../render/effect.ts';
import { roomForText } from '../render/lettering.ts';
import { Offsets } from '../render/offsets.ts';
import { overlay } from '../render/overlay.ts';
import type { MovePass } from '../render/pass.ts';
import { ownArtOf, subjectOf } from '../render/subject.ts';
import { washPass } from '../render/wash.ts';
import type { Halo } from './halo/description.ts';
import { HALO } from './halo/description.ts';
import { HALO_SHAPES } from './halo/shapes.ts';

/** Past this many pixels of drawings, each is made again whenever it is shown. */
const MOST_KEPT = 32_000_000;

const ownArt = (layer: Halo, room?: Size): Art | undefined => ownArtOf(layer, WHITE, CLEAR, room);

/** Its usual radius, and the pixels that it needs round the art. */
function sizesOf(layer: Halo, art: Art, figureOf = solidIn): { usual: number; margin: number } {
  const shape = HALO_SHAPES[layer.shape];
  const { width, height } = boundsOf(figureOf(art, art.frames.keys()));
  const usual = clamp(Math.round(Math.min(Math.max(width, height), 2 * height) * shape.usual + 0.7), 1, 12);
  return { usual, margin: Math.ceil(extent(layer.radius ?? usual)[1] + Math.max(width, height) * shape.bulge) + 1 };
}

export const halo = defineEffect(HALO, {
  canvas(layer, first) {
    const art = first ? undefined : ownArt(layer);
    if (!art) return undefined;
    const { margin } = sizesOf(layer, art);
    return { width: art.width + 2 * margin, height: art.height + 2 * margin };
  },
  prepare(layer, context) {
    const subject = subjectOf(context, layer, ownArt(layer, roomForText(context)));
    const { art } = subject;
    const shape = HALO_SHAPES[layer.shape];
    // In a backdrop, it is the bright parts that shine.
    const figureOf = subject.isOwn || context.picture?.isSprite ? solidIn : markedIn;
    const { usual, margin } = sizesOf(layer, art, figureOf);
    const [least, most] = extent(layer.radius ?? usual).map((each) => Math.max(1, Math.round(each)));
    const radius = context.tracks.follow(() => layer.radius ?? usual);
    context.tracks.limit(radius, least - 0.5, most + 0.49);
    const area = { x: -margin, y: -margin, width: art.width + 2 * margin, height: art.height + 2 * margin };
    const plane = new Plane(context.workspace, area);

    // Each frame of the output has a figure: its pose, or all the poses of its clip.
    const poses = context.framesOf(art);
    const groups = shape.followsPose
      ? art.frames.map((_, pose) => [pose])
      : context.clips.map(({ moments }) => [...new Set(moments.map(({ frame }) => poses[frame]))]);
    const groupOf = poses.slice();
    if (!shape.followsPose)
      for (const [index, { moments }] of context.clips.entries())
        for (const { frame } of moments) groupOf[frame] = index;
    const draw = (group: number, size: number): Uint8Array =>
      shape.draw(crop(figureOf(art, groups[group]), area), size, context.seed).data;
    const fits = groups.length * (most - least + 1) * area.width * area.height <= MOST_KEPT;
    const kept = fits && groups.map((_, group) => sequence(most - least + 1).map((step) => draw(group, least + step)));
    const levelsAt = ({ frame }: Moment): Uint8Array => {
      const size = clamp(radius.rounded, least, most);
      return kept ? kept[groupOf[frame]][size - least] : draw(groupOf[frame], size);
    };

    const light = washPass(
      context,
      shape.washes(colorOf(layer.color)),
      () => layer.opacity,
      (table, moment) => {
        plane.bytes.set(levelsAt(moment));
        if (subject.isShown()) table.apply(context.screen, plane, subject.left() - margin, subject.top() - margin);
      },
    );
    const { shifts } = shape;
    const offsets = shifts && new Offsets(context, area);
    const opacity = context.tracks.followShare(() => layer.opacity);
    const far = usual > 6 ? 2 : 1;
    const facets: MovePass | undefined = offsets && {
      kind: 'move',
      claims: [],
      draw(moment) {
        if (!subject.isShown() || !opacity.value) return;
        const levels = levelsAt(moment);
        const { values } = offsets;
        for (let i = 0; i < levels.length * 2; i++) values[i] = shifts[levels[i >> 1]][i & 1] * far;
        offsets.apply(subject.left() - margin, subject.top() - margin);
      },
    };
    const sprite =
      subject.isOwn &&
      !layer.lightOnly &&
      overlay(
        context,
        art,
        {
          get at() {
            return layer.at;
          },
        },
        { centered: true },
      );
    return {
      passes: [sprite, facets, light].flatMap((pass) => pass || []),
      bounds: (box) => box.set(subject.left() - margin, subject.top() - margin, area.width, area.height),
    };
  },
});
