import type { VNode } from 'preact';
import { IMAGE_FIELDS } from '../../../options/file-fields.ts';
import { LIGHTING_KEYS } from '../../../render/lighting/fields.ts';
import { canFitCanvas, fitCanvas, GAME_KEYS, gameOptions } from '../../model/game.ts';
import { createOption, optionOf, optionsOf } from '../../model/option.ts';
import { outline } from '../../model/preview.ts';
import { resizeCanvas } from '../../model/resizing.ts';
import { nameOption } from '../../model/typing.ts';
import type { Pair } from '../../project/project.ts';
import { Fold } from '../controls/fold.tsx';
import { OptionRows, PlainRow, Row } from '../controls/option-row.tsx';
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
  ...Object.keys(IMAGE_FIELDS),
  ...PALETTE_KEYS,
  ...LIGHTING_KEYS,
];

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
      <OptionRows options={options.filter(({ field }) => field.main)} />
      <GameOptions />
      <Fold title="More options" options={options.filter(({ field }) => !field.main)} />
      <LightingOptions />
    </>
  );
}
