import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

/** The build puts these in generated modules. The second of WebP's is libwebp's own. */
const EMBEDDED = ['@fontsource/kanit', '@fontsource/tiny5', '@jsquash/webp', '@jsquash/webp/codec'];

/** The licenses of every package that a bundle contains. */
export function writeNotices(modules: readonly string[]): void {
  const bundled = modules.flatMap(
    (path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path.replaceAll('\\', '/'))?.[1] ?? [],
  );
  const notices = [...new Set([...EMBEDDED, ...bundled.sort()])].map((name) => {
    const license = readdirSync(`node_modules/${name}`).find((file) => /^licen[cs]e/i.test(file));
    return `${name}\n\n${readFileSync(`node_modules/${name}/${license}`, 'utf8').trim()}\n`;
  });
  for (const folder of ['dist', 'dist/element', 'dist/playground'])
    writeFileSync(`${folder}/THIRD-PARTY-NOTICES.txt`, notices.join(`\n${'-'.repeat(80)}\n\n`));
}
