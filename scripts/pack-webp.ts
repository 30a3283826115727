import { readFileSync, writeFileSync } from 'node:fs';
import { zlibSync } from 'fflate';

const DECODER = 'node_modules/@jsquash/webp/codec/dec/webp_dec';

/**
 * Embeds libwebp's decoder in one module, so that it needs no file of its own in Node, in a bundler or in a page that is
 * opened from disk. Its loader gets a scope of its own, since in Node it would add `ImageData` to the user's globals.
 */
export function packWebp(): void {
  const loader = readFileSync(`${DECODER}.js`, 'utf8')
    .replaceAll('import.meta.url', 'ownScope.url')
    .replaceAll('globalThis', 'ownScope')
    .replace('export default Module;', '');
  const wasm = Buffer.from(zlibSync(readFileSync(`${DECODER}.wasm`), { level: 9 })).toString('base64');
  writeFileSync(
    'src/formats/webp/libwebp.generated.ts',
    `// @ts-nocheck
const ownScope = { url: 'about:blank', Uint8ClampedArray, ImageData: function (data) { this.data = data; } };
${loader}
export interface Libwebp { decode(file: Uint8Array): { data: Uint8ClampedArray<ArrayBuffer> } | null }
export const startLibwebp = (wasmBinary: Uint8Array): Promise<Libwebp> => Module({ wasmBinary, locateFile: String });
export const DEFLATED_WASM: string = '${wasm}';
`,
  );
}
