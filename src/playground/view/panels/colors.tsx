import type { VNode } from 'preact';
import { alpha } from '../../../pixels/rgba.ts';
import { optionOf } from '../../model/option.ts';
import { outline } from '../../model/preview.ts';
import { Fold } from '../controls/fold.tsx';
import { OptionRows, Row } from '../controls/option-row.tsx';
import { Swatches } from '../controls/swatches.tsx';

/** The scene's settings that decide its palette. The first two matter most. */
export const PALETTE_KEYS = ['palette', 'lock', 'swap', 'dither', 'ramps', 'reserve'];

export function ColorsPanel(): VNode {
  const { palette = new Uint32Array(), addedSlots = [] } = outline.value ?? {};
  const options = PALETTE_KEYS.map((key) => optionOf(undefined, key));
  const solid = palette.filter(alpha).length;
  const added = addedSlots.length ? `Effects added ${addedSlots.length}, which have a dot.` : 'Effects added none.';
  return (
    <>
      <OptionRows options={options.slice(0, 2)} />
      <Row
        label="Colors in the result"
        hint={`${solid} ${solid === 1 ? 'color' : 'colors'}${solid < palette.length ? ' and transparency' : ''}. ${added}`}
      >
        <Swatches label="The palette of the result" palette={palette} marked={addedSlots} />
      </Row>
      <Fold title="More options" options={options.slice(2)} />
    </>
  );
}
