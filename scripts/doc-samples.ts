// The samples in the manual's pages, for the script that draws their pictures and the test that runs them.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { wordsOf } from './words-of.ts';

export const PAGES = [
  'README.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

export interface Sample {
  readonly language: string;
  readonly code: string;
}

/** A page's blocks of code, and the commands in its tables, in their order. */
export function samplesOf(page: string): Sample[] {
  const found = readFileSync(page, 'utf8').matchAll(
    /^```(\w*)\n(.*?)^```$|`(emberglass [^`\n]+ -o [^`\s]+)`(?= \|)/gms,
  );
  return [...found].map(([, language = 'sh', block, cell]) => ({ language, code: block ?? cell }));
}

/** The file that a YAML sample names in a comment on its first line. */
export const fileNameOf = ({ code }: Sample): string | undefined => /^# (\S+\.yaml)\n/.exec(code)?.[1];

/** The pictures that a page shows, by their files' names. */
export function picturesOf(page: string): Map<string, string> {
  const links = readFileSync(page, 'utf8').matchAll(/!\[[^\]]*\]\(([^)]+)\)/g);
  return new Map([...links].map(([, link]) => [basename(link), join(dirname(page), link)]));
}

/** What follows `-o` in a command. */
export function outputOf(line: string): string | undefined {
  const words = wordsOf(line);
  return words.includes('-o') ? words[words.indexOf('-o') + 1] : undefined;
}
