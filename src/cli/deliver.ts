import { say } from '../node/console.ts';
import type { Inputs } from '../node/inputs.ts';
import { Outputs } from '../node/outputs.ts';
import { reporting, withProgress } from '../node/progress.ts';
import { oneFrame } from '../pixels/animation.ts';
import { failOption } from '../pixels/errors.ts';
import type { Animation } from '../pixels/types.ts';
import type { Bundle } from '../scene/bundle.ts';
import { outputName } from '../scene/output-name.ts';
import type { OutputFlags } from './output-flags.ts';
import { report } from './report.ts';
import { claimNames, writeFiles } from './write-files.ts';

export { checkOutput, OUTPUT_FIELDS } from './output-flags.ts';

export interface Delivery {
  readonly inputs: Inputs;
  /** The scene, for a page to play. Without one, a page carries the finished frames. */
  readonly bundle?: () => Bundle;
  /** One more file, which appears together with the rest. */
  readonly extra?: { readonly name: string; readonly text: string };
  /** A classic has frames past the end of its loop, and any key quits it. */
  readonly isClassic?: boolean;
}

export function chosenFrames(animation: Animation, { frame }: OutputFlags, isClassic = false): Animation {
  if (frame === undefined) return animation;
  if (frame >= animation.frames && !isClassic)
    failOption('frame', `there is no frame ${frame}: the loop has frames 0 to ${animation.frames - 1}`);
  return oneFrame(animation, frame);
}

/** Writes the animation where the flags say, or plays it in the terminal. */
export async function deliver(whole: Animation, flags: OutputFlags, delivery: Delivery): Promise<void> {
  const { inputs, extra, isClassic = false } = delivery;
  const animation = chosenFrames(whole, flags, isClassic);
  const bundle = flags.frame === undefined ? delivery.bundle : undefined;
  const written = await Outputs.together(inputs, async (outputs) => {
    if (extra) await outputs.write(extra.name, [extra.text]);
    if (flags.output === undefined) return undefined;
    const output = outputName(flags.output);
    claimNames(outputs, output, flags);
    return withProgress((progress) =>
      writeFiles(outputs, output, { animation: reporting(animation, progress), bundle }, flags),
    );
  });
  if (written) report(written);
  else if (process.stdout.isTTY)
    await new (await import('../node/terminal-player.ts')).TerminalPlayer(animation).play(isClassic);
  else if (extra) say(`${extra.name}: saved`);
}
