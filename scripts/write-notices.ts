import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const FONTS = ['@fontsource/kanit', '@fontsource/tiny5'];

/** The licenses of the fonts, and of every package that a bundle contains. */
export function writeNotices(modules: readonly string[]): void {
  const bundled = modules.flatMap(
    (path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path.replaceAll('\\', '/'))?.[1] ?? [],
  );
  const notices = [...new Set([...FONTS, ...bundled.sort()])].map((name) => {
    const license = readdirSync(`node_modules/${name}`).find((file) => /^licen[cs]e/i.test(file));
    return `${name}\n\n${readFileSync(`node_modules/${name}/${license}`, 'utf8').trim()}\n`;
  });
  for (const folder of ['dist', 'dist/element', 'dist/playground'])
    writeFileSync(`${folder}/THIRD-PARTY-NOTICES.txt`, notices.join(`\n${'-'.repeat(80)}\n\n`));
}
