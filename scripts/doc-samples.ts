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

/** What follows `-o` in a command. */
export function outputOf(line: string): string | undefined {
  const words = wordsOf(line);
  return words.includes('-o') ? words[words.indexOf('-o') + 1] : undefined;
}

/** The pictures of a page that one of its commands draws: each one's name, and its path in the repository. */
export function picturesDrawnBy(line: string, page: string): [name: string, path: string][] {
  // A sheet shows as the picture beside it, and a batch writes a file for each name.
  const [start, end] = (outputOf(line) ?? '').replace(/\.json$/, '.png').split('{name}');
  const isDrawn = (name: string): boolean =>
    end === undefined ? name === start : name.startsWith(start) && name.endsWith(end);
  const links = Array.from(readFileSync(page, 'utf8').matchAll(/!\[[^\]]*\]\(([^)]+)\)/g), ([, link]) => link);
  return links.filter((link) => isDrawn(basename(link))).map((link) => [basename(link), join(dirname(page), link)]);
}
