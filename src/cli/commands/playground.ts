import type { Command } from 'commander';
import { say } from '../../node/console.ts';
import { plainly } from '../../node/system-error.ts';
import { number } from '../../options/fields.ts';
import { failOption, messageOf } from '../../pixels/errors.ts';
import { addExamples, addFlags, checkedFlags } from '../flags.ts';
import { packageFile } from '../package-file.ts';

/** The browser keeps saved work by address, so the port should be the same each time. */
const USUAL_PORT = 1997;

const FLAGS = { port: number(`The port. By default ${USUAL_PORT}, or any free one if that is taken`, 0, 65_535, true) };

export function addPlayground(program: Command): void {
  const command = addFlags(program.command('playground').description('Serves the editor on 127.0.0.1'), FLAGS);
  addExamples(command, ['', '--port 8080']).action(async () => {
    const { port } = checkedFlags(command.opts(), FLAGS);
    const { serveFolder } = await import('../../node/static-server.ts');
    const folder = packageFile('playground');
    const chosen = await serveFolder(folder, port ?? USUAL_PORT).catch((error) =>
      port === undefined ? serveFolder(folder, 0) : failOption('port', messageOf(plainly(error))),
    );
    say(`The editor is at http://127.0.0.1:${chosen}/ (Ctrl-C stops it)`);
  });
}
