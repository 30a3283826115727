import { Argument, type Command } from 'commander';
import * as v from 'valibot';
import { classic, PROGRAMS, type ProgramName } from '../../classic/classic.ts';
import type { Field } from '../../options/fields.ts';
import { numberSchema, pairSchema } from '../../options/motion-schema.ts';
import { expected } from '../../options/validate.ts';
import { scaled } from '../../pixels/animation.ts';
import { onlyFrame } from '../../scene/export-source.ts';
import { SETTINGS } from '../../scene/settings.ts';
import { deliver } from '../deliver.ts';
import { addExamples, addFlags, checkedFlags } from '../flags.ts';
import { jobOf } from '../job.ts';
import { checkOutput, OUTPUT_FIELDS } from '../output-flags.ts';

const shades: Field<64 | 256> = {
  kind: 'number',
  about: 'How many slots the red ramp of transparency and flashlight takes (64)',
  hint: '64|256',
  schema: v.picklist([64, 256], expected('64 or 256')),
};

const at: Field<readonly [number, number]> = {
  kind: 'point',
  about: "The overlay's top left corner. Without it, the overlay wanders",
  hint: 'X,Y',
  schema: pairSchema(numberSchema(-32_768, 32_767, true), 'a position such as 96,36', ['x', 'y']),
};

const { seed, frames, fps, scale } = SETTINGS;
const FLAGS = { seed, shades, at, frames, fps, scale, ...OUTPUT_FIELDS };

export function addClassic(program: Command): void {
  const command = program.command('classic').description('The 1990s VGA programs, byte for byte');
  command.addArgument(new Argument('<program>', 'Which one').choices(Object.keys(PROGRAMS)));
  addFlags(command, FLAGS);
  addExamples(command, [
    'fire --seed 1 --frame 299 -o classic.png',
    'flashlight --shades 256 -o flashlight-1997.gif',
    'fire',
  ]);
  command.action(async (name: ProgramName) => {
    const flags = checkedFlags(command.opts(), FLAGS);
    checkOutput(flags);
    const whole = { animation: scaled(classic(name, flags), flags.scale) };
    // A classic has frames past the end of its loop.
    const source = flags.frame === undefined ? whole : onlyFrame(whole, flags.frame);
    await deliver(source, flags, jobOf(command), { anyKeyQuits: true });
  });
}
