import { Command, CommanderError } from 'commander';
import { EFFECTS } from '../effects/registry.ts';
import { print, printable, surviveClosedStreams, warn } from '../node/console.ts';
import { addClassic } from './commands/classic.ts';
import { addConvert } from './commands/convert.ts';
import { addEffect } from './commands/effect.ts';
import { addInfo } from './commands/info.ts';
import { addPlayground } from './commands/playground.ts';
import { addPreset } from './commands/preset.ts';
import { addRender } from './commands/render.ts';
import { addTable } from './commands/table.ts';
import { addExamples, describeFault } from './flags.ts';

const COMMANDS = new Map<string, (program: Command) => void | Promise<void>>([
  ...Array.from(EFFECTS, ([name, effect]) => [name, (program: Command) => addEffect(program, effect)] as const),
  ['preset', addPreset],
  ['render', addRender],
  ['convert', addConvert],
  // Their code is large, and no other command needs it.
  ['lighting', async (program) => (await import('./commands/lighting.ts')).addLighting(program)],
  ['init', async (program) => (await import('./commands/init.ts')).addInit(program)],
  ['build', async (program) => (await import('./commands/build.ts')).addBuild(program)],
  ['table', addTable],
  ['info', addInfo],
  ['classic', addClassic],
  ['playground', addPlayground],
]);

export async function main(version: string): Promise<void> {
  const program = new Command('emberglass')
    .description(
      'Fire, translucency and light on your own pixel art and text, in its own palette, as loops with no seam.',
    )
    .version(version)
    .exitOverride()
    .configureOutput({
      writeOut: print,
      outputError: (text, write) => write(`emberglass: ${printable(text.replace(/^error: /, ''))}`),
    });
  addExamples(program, ['fire --text "GAME OVER" -o over.gif', 'light hall.png -o flashlight.gif', 'fire --help']);
  // Setting up the other commands would only slow the start.
  const named = COMMANDS.get(process.argv[2]);
  for (const add of named ? [named] : COMMANDS.values()) await add(program);
  surviveClosedStreams();
  try {
    await program.parseAsync();
  } catch (error) {
    // Commander has said its own faults already.
    if (!(error instanceof CommanderError)) warn(describeFault(error));
    process.exitCode = error instanceof CommanderError ? error.exitCode : 1;
  }
}
