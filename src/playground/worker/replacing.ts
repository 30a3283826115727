// What carries over when a picture takes the place of another: how it is read, and the points clicked on it.

import { ifSound } from '../../formats/bytes.ts';
import { cellOf, type ImageOptions } from '../../options/file-fields.ts';
import { sameSize } from '../../pixels/bitmap.ts';
import { type Cells, countCells, cutGrid, isEmptyFrame } from '../../pixels/grid.ts';
import { isSprite } from '../../pixels/picture.ts';
import type { Art } from '../../pixels/types.ts';
import { isEmbedded } from '../../scene/asset.ts';
import { cutImage } from '../../scene/cut-image.ts';
import type { FileRef } from '../../scene/normalize.ts';
import { cellsOf, cleared, gridOf } from '../project/picture-options.ts';
import { type Files, type Project, sceneOf } from '../project/project.ts';
import { ProjectFiles } from './files.ts';
import { guessedCells } from './inspect.ts';
import { movedMarker } from './markers.ts';

export interface Replacement {
  /** How to read the new picture. */
  readonly image: ImageOptions;
  /** It is a new version, or a sheet of the same cells. */
  readonly isAlike: boolean;
  /** Its cells are a guess, which the user should look at. */
  readonly isGuess: boolean;
  /** Each marker that was laid out for the old picture, and the one for the new. */
  readonly markers: ReadonlyMap<string, string>;
}

const sameCells = (one?: Cells, other?: Cells): boolean =>
  JSON.stringify(one && gridOf(one)) === JSON.stringify(other && gridOf(other));

/** Cells that give the new sheet as many rows and columns as the old, if the same ones are then empty. */
function sameLayout(old: Art, cells: Cells, sheet: Art): Cells | undefined {
  const { columns, rows } = countCells(old, cells);
  const side = (length: number, count: number): number =>
    (length - 2 * cells.margin + cells.spacing) / count - cells.spacing;
  const found = { ...cells, width: side(sheet.width, columns), height: side(sheet.height, rows) };
  if (![found.width, found.height].every((length) => Number.isInteger(length) && length > 0)) return undefined;
  const emptyCells = (art: Art): string => String(art.frames.map((_, frame) => isEmptyFrame(art, frame)));
  return emptyCells(cutGrid(old, cells)) === emptyCells(cutGrid(sheet, found)) ? found : undefined;
}

/** The cells of a new `sheet`, given that the `old` one was cut into `cells`. */
function cellsFor(old: Art, cells: Cells, sheet: Art): Cells | undefined {
  const [was, guess] = [guessedCells(old), guessedCells(sheet)];
  const fits = ifSound(() => cutImage(sheet, gridOf(cells))) !== undefined;
  const sharesSide = old.width === sheet.width || old.height === sheet.height;
  if (fits && (guess ? sameCells(guess, cells) || sameCells(guess, was) : sharesSide)) return cells;
  const alike = guess || isSprite(sheet) ? sameLayout(old, cells, sheet) : undefined;
  // A guess that was wrong about the old sheet is likely wrong about this one.
  return was && !sameCells(was, cells) ? (alike ?? guess) : (guess ?? alike);
}

/** As many of the options as suit the picture. Those that name its animations are dropped first. */
function suited(art: Art, image: ImageOptions): ImageOptions {
  const dropped = [[], ['tag'], ['tag', 'once'], ['tag', 'once', 'tags']];
  const tries = dropped.map((keys) => ({ ...image, ...cleared(keys) }));
  return tries.find((options) => ifSound(() => cutImage(art, options))) ?? {};
}

/** `old` is a picture of the project as it was, and `name` one of the `files` that it has now. */
export async function replacement(earlier: Project, old: FileRef, name: string, files: Files): Promise<Replacement> {
  const [before, after] = [new ProjectFiles(earlier.files), new ProjectFiles(files)];
  const load = (from: ProjectFiles, file: FileRef): Promise<Art | undefined> =>
    from.load(file).then(
      (art) => art as Art,
      () => undefined,
    );
  const [was, sameLayers] = [await load(before, old), await load(after, { ...old, name })];
  const art = sameLayers ?? (await load(after, { ...old, name, image: {} }));
  // One that lacks files cannot be compared yet.
  const isAlikeUnseen = old.name === name;
  if (!was || !art)
    return { image: isAlikeUnseen ? old.image : {}, isAlike: isAlikeUnseen, isGuess: false, markers: new Map() };

  const oldCells = was.frames.length === 1 && cellOf(old.image) ? cellsOf(old, was) : undefined;
  const isAlikeUncut = !oldCells && (sameSize(was, art) || old.name === name);
  const guess = (): Cells | undefined => (isAlikeUncut ? undefined : guessedCells(art));
  const cells = oldCells && art.frames.length === 1 ? cellsFor(was, oldCells, art) : guess();
  const isAlike = oldCells ? cells === oldCells : isAlikeUncut;
  const grid = isAlike ? {} : { ...cleared(['grid', 'margin', 'spacing']), ...(cells && gridOf(cells)) };
  const image = suited(art, { ...old.image, ...grid, layer: sameLayers && old.image.layer });

  const markers = new Map<string, string>();
  for (const file of old.path.length === 1 ? sceneOf(earlier).files.filter(({ key }) => key === 'marker') : []) {
    const marker = isEmbedded(file.name) ? await load(before, file) : undefined;
    const moved = marker && movedMarker(marker, cellsOf(old, was), art, cellsOf({ image }, art));
    if (moved) markers.set(file.name, moved);
  }
  const wasMiscut = oldCells !== undefined && art.frames.length === 1 && isSprite(art);
  return { image, isAlike, isGuess: !isAlike && (cells !== undefined || wasMiscut), markers };
}
