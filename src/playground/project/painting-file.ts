import { toBase64 } from '../../formats/bytes.ts';
import { stillPng } from '../../formats/png/still.ts';
import { BLACK, WHITE } from '../../pixels/rgba.ts';
import type { Bitmap } from '../../pixels/types.ts';
import type { FileRef } from '../../scene/normalize.ts';

const PREFIX = 'data:image/png;base64,';

/** A file, as a name that carries it inside the scene. */
export const embedded = (bytes: Uint8Array): string => `data:application/octet-stream;base64,${toBase64(bytes)}`;

/** A bitmap of 0s and 1s, as a file inside the scene. */
export const paintingFile = (bitmap: Bitmap): string =>
  PREFIX + toBase64(stillPng(bitmap, Uint32Array.of(BLACK, WHITE)));

export const isPaintingFile = ({ role, name }: FileRef): boolean => role === 'paintable' && name.startsWith(PREFIX);
