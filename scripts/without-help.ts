import type { Plugin } from 'rolldown';

/** The functions that make a field, and take its help or its label first. */
const MAKERS =
  'amount angle boxSide choice color curve file flag font gap labeled mirroring movingColor number picture pixels point sideways size slots text time words';
const BEFORE = String.raw`(?<!\w\.?)(?:${MAKERS.replaceAll(' ', '|')})\(\s*|\b(?:about|label)"?:\s*`;
/** Help starts with a capital, and a message never does. */
const SENTENCE = String.raw`(['"\x60])[A-Z](?:\\.|(?!\2).)*\2`;
const HELP = new RegExp(`(${BEFORE})${SENTENCE}`, 'g');
const EXAMPLES = /^ {2}examples: \[.*?\],$/gms;

/** A page shows no help, so its scripts leave out that of each effect, field and preset. */
export const withoutHelp: Plugin = {
  name: 'without-help',
  transform: {
    filter: { id: { exclude: /node_modules/ } },
    handler: (code) => code.replace(HELP, "$1''").replace(EXAMPLES, 'examples: [],'),
  },
};
