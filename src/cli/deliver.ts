import { extname } from 'node:path';
import { say, warn, withProgress } from '../node/console.ts';
import type { Inputs } from '../node/inputs.ts';
import { Outputs } from '../node/outputs.ts';
import { type Filled, number, text } from '../options/fields.ts';
import { capture, oneFrame } from '../pixels/animation.ts';
import { fail, failOption } from '../pixels/errors.ts';
import { LIMITS } from '../pixels/limits.ts';
import { alpha } from '../pixels/rgba.ts';
import type { Animation } from '../pixels/types.ts';
import { type Bundle, packBundle } from '../scene/bundle.ts';
import { SCENE_VERSION } from '../scene/document.ts';
import { EXTENSIONS, type Exporter, exporterFor } from './exporters.ts';

export const OUTPUT_FIELDS = {
  output: text(
    `The extension picks the format: ${EXTENSIONS}, or name-%03d.png for one file a frame. Without it, plays in the terminal`,
    'FILE',
  ),
  frame: number('Writes only this frame, counted from 0', 0, LIMITS.frames - 1, true),
  columns: number("A sprite sheet's columns. By default it is about square", 1, LIMITS.frames, true),
  padding: { ...number("Pixels between a sprite sheet's frames", 0, 256, true), hint: 'PX' },
};

export type OutputFlags = Filled<typeof OUTPUT_FIELDS>;

export interface Delivery {
  readonly inputs: Inputs;
  /** The scene, for a page to play. Without one, a page carries the finished frames. */
  readonly bundle?: () => Bundle;
  /** One more file, which appears together with the rest. */
  readonly extra?: { readonly name: string; readonly text: string };
  /** A classic has frames past the end of its loop, and any key quits it. */
  readonly isClassic?: boolean;
}

/** Refuses what can be refused before any work is done. */
export function checkOutput({ output, columns, padding }: OutputFlags, optional = false): void {
  if (output !== undefined) exporterFor(output);
  else if (!optional && !process.stdout.isTTY) fail('the output is not a terminal, so -o FILE is needed');
  if ((columns ?? padding) !== undefined && extname(output ?? '').toLowerCase() !== '.json') {
    failOption(columns === undefined ? 'padding' : 'columns', 'this is for a sprite sheet; use -o NAME.json');
  }
}

export function chosenFrames(animation: Animation, { frame }: OutputFlags, isClassic = false): Animation {
  if (frame === undefined) return animation;
  if (frame >= animation.frames && !isClassic)
    failOption('frame', `there is no frame ${frame}: the loop has frames 0 to ${animation.frames - 1}`);
  return oneFrame(animation, frame);
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function fileSize(bytes: number): string {
  return bytes < 1000
    ? `${bytes} B`
    : bytes < 999_500
      ? `${Math.round(bytes / 1000)} kB`
      : `${(bytes / 1e6).toFixed(1)} MB`;
}

function report(
  name: string,
  { width, height, frames, palette }: Animation,
  { holds, loses, beside }: Exporter,
  bytes: number,
): void {
  const losses = [
    holds === 'still' &&
      frames > 1 &&
      `the format holds one frame, so this is frame 0 of ${frames}; choose another with --frame`,
    loses?.(palette),
  ];
  for (const loss of losses) if (loss) warn(`${name}: ${loss}`);
  const picture = holds === 'palette' ? [] : [`${width}x${height}`, counted(holds === 'still' ? 1 : frames, 'frame')];
  say(
    `${name}${beside ? ` and ${beside(name)}` : ''}: ${[...picture, counted(palette.filter(alpha).length, 'color'), fileSize(bytes)].join(', ')}`,
  );
}

/** Writes the animation where the flags say, or plays it in the terminal. */
export async function deliver(whole: Animation, flags: OutputFlags, delivery: Delivery): Promise<void> {
  const { inputs, extra, isClassic = false } = delivery;
  const { output: name, columns, padding } = flags;
  const animation = chosenFrames(whole, flags, isClassic);
  const finished = (): Bundle =>
    packBundle({ version: SCENE_VERSION, picture: 'frames', layers: [] }, () => capture(animation));
  const bundle = (flags.frame === undefined && delivery.bundle) || finished;
  const exporter = name === undefined ? undefined : exporterFor(name, flags.frame);
  const bytes = await Outputs.together(inputs, async (outputs) => {
    if (extra) await outputs.write(extra.name, [extra.text]);
    if (name === undefined || !exporter) return;
    await withProgress(animation, (watched) =>
      exporter.write({ name, animation: watched, outputs, columns, padding, bundle }),
    );
  });
  if (name !== undefined && exporter) report(name, animation, exporter, bytes - Buffer.byteLength(extra?.text ?? ''));
  else if (process.stdout.isTTY)
    await new (await import('../node/terminal-player.ts')).TerminalPlayer(animation).play(isClassic);
  else if (extra) say(`${extra.name}: saved`);
}
