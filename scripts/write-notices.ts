import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const FONTS = ['@fontsource/kanit', '@fontsource/tiny5'];
/** Its license file covers the package, but the decoder has a notice of its own. */
const JPEG_DECODER = 'node_modules/jpeg-js/lib/decoder.js';

/** The licenses of the fonts, and of every package that a bundle contains. */
export function writeNotices(modules: readonly string[]): void {
  const bundled = modules.flatMap(
    (path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path.replaceAll('\\', '/'))?.[1] ?? [],
  );
  const notices = [...new Set([...FONTS, ...bundled.sort()])].map((name) => {
    const license = readdirSync(`node_modules/${name}`).find((file) => /^licen[cs]e/i.test(file));
    return `${name}\n\n${readFileSync(`node_modules/${name}/${license}`, 'utf8').trim()}\n`;
  });
  notices.push(`jpeg-js (decoder)\n\n${/Copyright[^*]+/.exec(readFileSync(JPEG_DECODER, 'utf8'))?.[0]}`);
  for (const folder of ['dist', 'dist/element', 'dist/playground'])
    writeFileSync(`${folder}/THIRD-PARTY-NOTICES.txt`, notices.join(`\n${'-'.repeat(80)}\n\n`));
}
