// What `init` finds in the working folder.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import { PICTURE_FILE, YAML_FILE } from '../../formats/file-names.ts';
import { Inputs } from '../../node/inputs.ts';
import { EmberglassError, OptionError } from '../../pixels/errors.ts';
import { LIMITS } from '../../pixels/limits.ts';
import { usesColor } from '../../pixels/picture.ts';
import { alpha } from '../../pixels/rgba.ts';
import type { Art, Color, Palette } from '../../pixels/types.ts';
import { baseName, withoutExtension } from '../../scene/output-name.ts';
import { readInput } from '../read-input.ts';
import { isOurs } from '../unnamed-files.ts';
import { type GodotSurvey, surveyGodot } from './godot-survey.ts';

const NOT_THE_GAME = ['**/node_modules/**', 'addons/**', 'dist/**', 'build/**'];
const NORMAL_MAP = /[-_.](n|nrm|normals?|normalmap|specular)\.\w+$/i;

export interface FolderSurvey {
  readonly isGodot: boolean;
  readonly pictureCount: number;
  /** They match those pictures, and later ones beside them. One that starts with `!` leaves a file out. */
  readonly patterns: readonly string[];
  readonly lampColors: readonly Color[];
  readonly scenes: readonly { readonly file: string; readonly name: string }[];
  /** A palette file that has all of the art's colors. */
  readonly palette?: string;
  readonly problems: readonly string[];
}

/** Hidden folders are left out, as are those that Godot is told to ignore. */
function ownFiles(): string[] {
  const ignored = globSync('**/.gdignore', { ignore: NOT_THE_GAME }).map((file) => `${posix.dirname(file)}/`);
  const all = globSync('**', { ignore: NOT_THE_GAME, followSymbolicLinks: false });
  return all.filter((file) => !ignored.some((folder) => file.startsWith(folder))).sort();
}

const topFolder = (file: string): string => file.slice(0, file.indexOf('/') + 1);

/** A pattern for each kind of picture in each top folder, so that new art is found too. */
function patternOf(file: string): string {
  return topFolder(file) ? `${topFolder(file)}**/*${posix.extname(file).toLowerCase()}` : file;
}

/** In Godot, only the folders and kinds that its scenes draw from, if they draw from any. */
function likelyArt(pictures: readonly string[], godot?: GodotSurvey): string[] {
  const used = new Set([...(godot?.drawn ?? [])].map(patternOf));
  const inUse = pictures.filter((file) => used.has(patternOf(file)));
  return inUse.length ? inUse : pictures.filter((file) => !/^(icon|splash|favicon)\b/i.test(file));
}

function isScene(file: string): boolean {
  if (!YAML_FILE.test(file) || statSync(file).size > LIMITS.textBytes) return false;
  const text = readFileSync(file, 'utf8');
  // A preset may have a version too, and only a preset says what it is about.
  return (
    /^\ufeff?version: *\d\s/m.test(text) &&
    /^layers:/m.test(text) &&
    /\b(effect|preset):/.test(text) &&
    !/^about:/m.test(text)
  );
}

export async function surveyFolder(): Promise<FolderSurvey> {
  const files = ownFiles();
  const godot = existsSync('project.godot') ? surveyGodot(files) : undefined;
  const problems: string[] = [];
  const read = (file: string): Promise<Art | undefined> =>
    readInput(file, {}, new Inputs()).then(
      ({ art }) => art,
      (error) => {
        if (!(error instanceof EmberglassError)) throw error;
        problems.push(error instanceof OptionError ? error.problem : error.message);
        return undefined;
      },
    );

  const palettes = new Map<string, Palette>();
  for (const file of files.filter((name) => /\.(gpl|pal|hex|act)$/i.test(name))) {
    const palette = (await read(file))?.palette;
    if (palette) palettes.set(file, palette);
  }
  const pictures = files.filter((file) => PICTURE_FILE.test(file));
  const [fewColored, manyColored]: string[][] = [[], []];
  for (const file of likelyArt(
    pictures.filter((name) => !isOurs(name) || godot?.drawn.has(name)),
    godot,
  )) {
    const isData = godot?.data.has(file) || (NORMAL_MAP.test(file) && !godot?.drawn.has(file));
    const picture = isData ? undefined : await read(file);
    if (!picture) continue;
    (picture.palette ? fewColored : manyColored).push(file);
    if (!picture.palette) continue;
    for (const [name, palette] of palettes)
      if (usesColor(picture, (color) => alpha(color) === 255 && !palette.includes(color))) palettes.delete(name);
  }
  // A portrait or a backdrop among pixel art would make the tables a hundred times larger, and is lit without them.
  const art = fewColored.length > manyColored.length ? fewColored : [...fewColored, ...manyColored].sort();
  const patterns = new Set(art.map(patternOf));
  const left = pictures.filter((file) => patterns.has(patternOf(file)) && !art.includes(file));
  return {
    isGodot: godot !== undefined,
    pictureCount: art.length,
    patterns: [...patterns, ...left.map((file) => `!${file}`)],
    lampColors: godot?.lampColors ?? [],
    scenes: files.filter(isScene).map((file) => ({ file, name: withoutExtension(baseName(file)) })),
    palette: art === fewColored || art.length === 0 ? [...palettes.keys()][0] : undefined,
    problems,
  };
}
