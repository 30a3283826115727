import { Command, CommanderError } from 'commander';
import { EFFECTS } from '../effects/registry.ts';
import { print, printable, surviveClosedStreams, warn } from '../node/console.ts';
import { addEffect } from './commands/effect.ts';
import { addExamples, describeFault } from './flags.ts';

const COMMANDS = new Map<string, (program: Command) => void | Promise<void>>([
  ...Array.from(EFFECTS, ([name, effect]) => [name, (program: Command) => addEffect(program, effect)] as const),
  ['preset', async (program) => (await import('./commands/preset.ts')).addPreset(program)],
  ['render', async (program) => (await import('./commands/render.ts')).addRender(program)],
  ['convert', async (program) => (await import('./commands/convert.ts')).addConvert(program)],
  ['lighting', async (program) => (await import('./commands/lighting.ts')).addLighting(program)],
  ['init', async (program) => (await import('./commands/init.ts')).addInit(program)],
  ['build', async (program) => (await import('./commands/build.ts')).addBuild(program)],
  ['table', async (program) => (await import('./commands/table.ts')).addTable(program)],
  ['info', async (program) => (await import('./commands/info.ts')).addInfo(program)],
  ['classic', async (program) => (await import('./commands/classic.ts')).addClassic(program)],
  ['playground', async (program) => (await import('./commands/playground.ts')).addPlayground(program)],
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
  // Loading the other commands would only slow the start.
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
