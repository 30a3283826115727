// Names that say how a file is read or written.

/** The `%d` or `%03d` of a name that stands for one file a frame. Its group is the number of digits. */
export const COUNTER = /%(?:0(\d{1,2}))?d(?=[^\\/]*$)/;

/** GameMaker's `_strip8`, at the end of a name or before its extension. Its group is the number of frames. */
export const STRIP = /_strip(\d+)(?=(?:\.\w+)?(?:[?#].*)?$)/i;

/** The extensions of files that describe a picture and name others: atlases, tilesets and maps. */
export const DESCRIPTION = /\.(?:json|xml|t[sm][xj])(?=(?:[?#].*)?$)/i;

/** A number as a counter writes it. `digits` is the counter's group. */
export const counterText = (number: number, digits = '0'): string => String(number).padStart(Number(digits), '0');

/** The number of frames that a strip's name gives. */
export function stripCount(name: string): number | undefined {
  const count = STRIP.exec(name)?.[1];
  return count === undefined ? undefined : Number(count);
}

export const PICTURE_FILE = /\.(a?png|gif|webp|ase(prite)?|bmp|pcx|jpe?g)$/i;
/** The names of palettes and tables that are bare bytes, with nothing in them to say what they are. */
export const RAW_FILE = /(\.(pal|act|lmp|vga|col)|playpal|colormap|tranmap)$/i;
export const FONT_FILE = /\.(ttf|otf|woff2?)$/i;
export const YAML_FILE = /\.ya?ml$/i;
/** A Tiled object's template. */
export const TEMPLATE_FILE = /\.tx$/i;
