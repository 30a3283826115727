import { classic } from '../src/classic/classic.ts';
import { tranmap } from '../src/color/doom.ts';
import { over } from '../src/color/mix.ts';
import { namedPalette } from '../src/color/names.ts';
import { squaredDistance, toLab } from '../src/color/oklab.ts';
import { ScenePalette } from '../src/color/scene-palette.ts';
import { Heat } from '../src/effects/smooth/fire/heat.ts';
import { concat } from '../src/formats/bytes.ts';
import { animate, light } from '../src/index.ts';
import { Compositor } from '../src/kernels/compositor.ts';
import { Box, Plane } from '../src/kernels/plane.ts';
import { toRgba } from '../src/kernels/to-rgba.ts';
import { withWorkspace } from '../src/kernels/workspace.ts';
import { drawFrame } from '../src/pixels/animation.ts';
import { sequence } from '../src/pixels/math.ts';
import { channels } from '../src/pixels/rgba.ts';
import { firstOf, identityTable, type Table } from '../src/pixels/table.ts';
import type { Bitmap, Palette, Size } from '../src/pixels/types.ts';
import type { Context } from '../src/render/context.ts';
import { shadeTable } from '../src/render/lighting/smooth/shade-table.ts';
import { FULL } from '../src/render/lighting/smooth/tints.ts';
import { planTimeline } from '../src/scene/time/timeline.ts';
import * as twin from '../test/support/twins.ts';
import { art, named, paint, SIZES, speckled, tiled } from './art.ts';
import { assertSame, burst, race, reportSpeed } from './measure.ts';
import { type Driver, driver } from './peers.ts';

const FLAME_HEIGHT = 150;

function fireStep(peer: Driver, size: Size): void {
  withWorkspace((workspace) => {
    const heat = new Heat(
      { ...size, workspace, seed: 1 } as Context,
      planTimeline(undefined, [], { moves: true }).clips[0],
      FLAME_HEIGHT,
      {
        bitmaps: [],
        x: 0,
        y: 0,
        wraps: true,
      },
    );
    const floor = new Plane(workspace, { width: size.width, height: 1 });
    const fed = new Box().set(0, size.height - 1, size.width, 1);
    floor.bytes.fill(255);
    heat.active.set(0, 0, size.width, size.height);
    heat.setWeather(FLAME_HEIGHT, 0);
    let step = 0;
    const ours = burst(() => {
      heat.stoke(floor, 0, fed.top, fed);
      heat.rise(step++ % (48 * heat.stepsAFrame), 0, true);
    });
    const theirs = peer('fire', size, new Uint8Array());
    reportSpeed(`Smooth fire step, ${named(size)}`, 'C -O3', race([ours, theirs.trial]), 2);
    assertSame('C fire', theirs.output(), drawFrame(classic('fire'), 59).data);
    const { bytes, stride } = heat.planes[0];
    const levelAbove = (rows: number): number => bytes[(size.height - 1 - rows) * stride];
    if (levelAbove(0) < 28 || levelAbove(FLAME_HEIGHT + 1) > 0) throw new Error('Fire step: the output is wrong');
  });
}

function blend(
  peer: Driver,
  job: string,
  screen: Bitmap,
  plane: Bitmap,
  table: Table,
  keep: number,
  goal?: number,
): void {
  withWorkspace((workspace) => {
    const compositor = new Compositor(workspace, table, keep);
    const [target, levels] = [new Plane(workspace, screen), new Plane(workspace, plane)];
    levels.bytes.set(plane.data);
    const solid = table.map(firstOf);
    const theirs = peer(
      'blend',
      screen,
      concat([solid, new Uint8Array(65_536 - solid.length), screen.data, plane.data]),
    );
    const ours = burst(
      () => compositor.apply(target, levels, 0, 0),
      () => target.bytes.set(screen.data),
    );
    reportSpeed(job, 'Allegro', race([ours, theirs.trial]), goal);
    assertSame(job, target.bytes, twin.blend(screen, plane, 0, 0, table));
    assertSame(`${job} in Allegro`, theirs.output(), twin.blend(screen, plane, 0, 0, solid));
  });
}

function blends(peer: Driver, size: Size): void {
  const [temple, title] = [tiled(art('superpowers-temple.png'), size), tiled(art('freedoom-titlepic.png'), size)];
  const { width, height } = size;
  const radius = Math.sqrt((0.3 * width * height) / Math.PI);
  const inDisc = (x: number, y: number): boolean => Math.hypot(x - width / 2, y - height / 2) < radius;
  const glass = Uint32Array.from(tranmap(namedPalette('vga') as Palette).data);
  glass.set(identityTable(1));
  const { palette } = animate(temple, [light()], { style: 'smooth' });
  const scenePalette = new ScenePalette(palette, { fixed: false, dither: true, reserved: [], ramps: [] });
  const inputs = { scenePalette, slots: sequence(temple.palette.length), movedSlots: Uint8Array.from(sequence(256)) };
  const shades = shadeTable({ tints: [[1, 1, 1]], ambient: 0.2, highlights: false, glow: [] }, inputs);
  const torch = paint(size, (x, y) => twin.addLight(0, twin.beam(x - width / 2, y - height / 2, radius), FULL, FULL));
  const sources = {
    art: [
      { ...size, data: temple.frames[0] },
      { ...size, data: title.frames[0] },
    ],
    noise: [speckled(size, temple.palette.length, 1), speckled(size, 256, 2)],
  };
  for (const [source, [screen, overlay]] of Object.entries(sources)) {
    const where = `${source}, ${named(size)}`;
    const partial = paint(size, (x, y) => (inDisc(x, y) ? overlay.data[y * width + x] : 0));
    blend(peer, `Table blend, 30% covered, ${where}`, screen, partial, glass, 0, 1.7);
    blend(peer, `Table blend, all covered, ${where}`, screen, overlay, glass, 0, 0.8);
    blend(peer, `Dithered light over 30%, ${where}`, screen, torch, shades, FULL);
  }
}

function table(peer: Driver): void {
  const { palette } = art('freedoom-titlepic.png');
  const theirs = peer('table', { width: 256, height: 256 }, Uint8Array.from([...palette].flatMap(channels)));
  reportSpeed('256x256 table, exact in Oklab', 'Allegro', race([burst(() => tranmap(palette)), theirs.trial]), 2.5);
  const labs = Array.from(palette, toLab);
  tranmap(palette).data.forEach((slot, entry) => {
    const wanted = toLab(over(palette[entry >> 8], palette[entry & 255], 0.66));
    const nearest = labs.reduce((least, lab) => Math.min(least, squaredDistance(wanted, lab)), 1);
    if (squaredDistance(wanted, labs[slot]) > nearest + 1e-7) throw new Error('Table: an entry is not the nearest');
  });
}

function expand(peer: Driver, size: Size): void {
  const { palette, frames } = tiled(art('freedoom-titlepic.png'), size);
  for (const [source, frame] of Object.entries({ art: { ...size, data: frames[0] }, noise: speckled(size, 256, 3) })) {
    const colors = new Uint8Array(frame.data.length * 4);
    const theirs = peer('blit', size, concat([new Uint8Array(palette.buffer), frame.data]));
    reportSpeed(
      `Indices to RGBA, ${source}, ${named(size)}`,
      'SDL2',
      race([burst(() => toRgba(frame, palette, colors)), theirs.trial]),
      source === 'art' ? 0.65 : undefined,
    );
    assertSame('Indices to RGBA', colors, theirs.output());
  }
}

export function kernels(): void {
  const c = driver('fire', 'a C compiler', 'gcc');
  const allegro = driver('allegro', 'Allegro 4', 'gcc liballegro4-dev', '-lalleg');
  const sdl = driver('sdl', 'SDL2', 'gcc libsdl2-dev', '-lSDL2');
  for (const size of SIZES) if (c) fireStep(c, size);
  for (const size of SIZES) if (allegro) blends(allegro, size);
  if (allegro) table(allegro);
  for (const size of SIZES) if (sdl) expand(sdl, size);
}
