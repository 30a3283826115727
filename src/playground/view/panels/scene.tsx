import type { VNode } from 'preact';
import { IMAGE_FIELDS } from '../../../options/file-fields.ts';
import { LIGHTING_KEYS } from '../../../render/lighting/fields.ts';
import { canFitCanvas, fitCanvas, GAME_KEYS, gameOptions } from '../../model/game.ts';
import { createOption, optionOf, optionsOf } from '../../model/option.ts';
import { outline } from '../../model/preview.ts';
import { resizeCanvas } from '../../model/resizing.ts';
import { nameOption } from '../../model/typing.ts';
import type { Pair } from '../../project/project.ts';
import { FileControl } from '../controls/file.tsx';
import { Fold } from '../controls/fold.tsx';
import { OptionRows, PlainRow, Row } from '../controls/option-row.tsx';
import { Swatches } from '../controls/swatches.tsx';
import { PALETTE_KEYS } from './colors.tsx';
import { LightingOptions } from './lighting.tsx';

export function GameOptions(): VNode {
  return (
    <Fold title="For a game" options={gameOptions()}>
      {canFitCanvas() && (
        <Row label="Canvas" hint="Makes it just large enough for every frame and direction">
          <button type="button" onClick={() => fitCanvas()}>
            Fit it to the effect
          </button>
        </Row>
      )}
    </Fold>
  );
}

/** These have their controls elsewhere. */
const ELSEWHERE = [
  ...GAME_KEYS,
  'picture',
  'size',
  'scale',
  'style',
  'like',
  'likeGrid',
  ...Object.keys(IMAGE_FIELDS),
  ...PALETTE_KEYS,
  ...LIGHTING_KEYS,
];

function StyleRows(): VNode {
  const [style, like, cell] = ['style', 'like', 'likeGrid'].map((key) => optionOf(undefined, key));
  const taken = outline.value?.likeness;
  return (
    <>
      <PlainRow option={style} />
      <Row
        label="Match one of my effects"
        hint="Open a sheet or a GIF from your game. Every layer takes its colors, outline and style"
        fault={like.fault}
      >
        <FileControl option={{ ...like, label: 'The effect to match' }} />
        {taken && (
          <>
            <Swatches label="The colors that were taken" palette={Uint32Array.from(taken.colors)} />
            <p class="hint" role="status">
              {taken.isBold ? 'Bold' : 'Flat'}, with{' '}
              {taken.outline ? `an outline of ${taken.outline.width} px` : 'no outline'}, from {taken.frames}{' '}
              {taken.frames > 1 ? 'frames' : 'frame'} of {taken.cell.width} × {taken.cell.height}.
            </p>
          </>
        )}
      </Row>
      {(like.value ?? cell.value) !== undefined && <PlainRow option={{ ...cell, label: 'Size of its cells' }} />}
    </>
  );
}

export function ScenePanel(): VNode {
  const { label, field, value, fault } = optionOf(undefined, 'size');
  const size = createOption<Pair>(label, field, value, resizeCanvas);
  const options = optionsOf(undefined).filter(({ key }) => !ELSEWHERE.includes(key));
  const { width, height } = outline.value ?? {};
  return (
    <>
      <PlainRow option={nameOption()} />
      <PlainRow option={optionOf(undefined, 'picture')} />
      <PlainRow option={{ ...size, fault }} usual={width ? [width, height] : undefined} />
      <StyleRows />
      <OptionRows options={options.filter(({ field }) => field.main)} />
      <GameOptions />
      <Fold title="More options" options={options.filter(({ field }) => !field.main)} />
      <LightingOptions />
    </>
  );
}
