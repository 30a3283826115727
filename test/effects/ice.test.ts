import { expect, test } from 'vitest';
import { luminance } from '../../src/color/oklab.ts';
import { animate, halo } from '../../src/index.ts';
import { WHITE } from '../../src/pixels/rgba.ts';
import { colorsOf, drawing } from '../support/pictures.ts';

test("a block's facets break a straight line behind them, by a pixel or two", () => {
  const isFigure = (x, y) => x >= 8 && x < 56 && y >= 8 && y < 56;
  const figure = drawing(64, 64, [0, 0xff000000, WHITE], (x, y) => (isFigure(x, y) ? 1 + Number(x === 24) : 0));
  const columns = (opacity) => {
    const loop = animate(figure, [halo({ shape: 'block', opacity })], { size: [64, 64] });
    const light = Array.from(colorsOf(loop), luminance);
    const rows = [24, 30, 50].map((y) => light.slice(y * 64 + 18, y * 64 + 30));
    return rows.map((row) => 18 + row.indexOf(Math.max(...row)));
  };
  expect(columns(1)).toEqual([24, 24, 23]);
  expect(columns(0)).toEqual([24, 24, 24]);
});
