import { describe, expect, it } from 'vitest';
import { decode } from '../../src/index.ts';
import { openEditor } from '../support/editor-model.ts';

const countIn = (file: string) => decode(Buffer.from(file.split(',')[1], 'base64')).frames[0].filter(Boolean).length;

async function withBrush(scene: object) {
  const editor = await openEditor();
  await editor.open({ frames: 2, ...scene });
  editor.brushSize.value = 1;
  return editor;
}

describe("the editor's brush", () => {
  it('adds a stroke to a hidden layer, while a fault shows, and right after another', async () => {
    const { stroke, scene, toggleLayer, optionOf, problems, startStroke, settled } = await withBrush({
      size: [40, 30],
      layers: [{ effect: 'fire' }],
    });
    await stroke('paint', [0, 5], [9, 5]);
    toggleLayer(0);
    await stroke('paint', [0, 7]);
    await stroke('erase', [0, 5]);
    toggleLayer(0);
    optionOf(undefined, 'lock').set(true);
    await settled();
    expect(problems()).toHaveLength(1);
    await stroke('paint', [0, 9]);
    await Promise.all([11, 13].map((y) => startStroke([0, y]).end()));
    expect(countIn(scene().layers[0].from)).toBe(13);
  });

  it('paints the selected layer, and leaves no other flame, whatever was painted before', async () => {
    const { stroke, scene, add, paintOn } = await withBrush({ picture: 'hall.png', layers: [{ effect: 'light' }] });
    paintOn('glowMap');
    await stroke('paint', [5, 5]);
    await add('Fire');
    await stroke('paint', [60, 70], [69, 70]);
    const [, fire, ...more] = scene().layers;
    expect([countIn(scene().glowMap), countIn(fire.from), fire.at, more]).toEqual([1, 10, undefined, []]);
  });

  it('paints everywhere on the canvas, also once the painting was dragged half off it', async () => {
    const editor = await withBrush({ picture: 'hall.png', layers: [{ effect: 'fire' }] });
    await editor.stroke('paint', [140, 70], [159, 70]);
    editor.positionHandle(0).move([10, 0]);
    await editor.stroke('paint', [0, 0]);
    const { x, y, width, data } = await editor.paintingOf(editor.paintTarget.value);
    expect([data[-y * width - x], data[(70 - y) * width + 169 - x], data.filter(Boolean).length]).toEqual([1, 1, 21]);
  });

  it('leaves an animated mask whole, and says why', async () => {
    const { stroke, scene, problems } = await withBrush({
      picture: 'ghost.gif',
      layers: [{ effect: 'tint', mask: 'ghost.gif' }],
    });
    await stroke('paint', [9, 9]);
    expect([scene().layers[0].mask, problems()]).toEqual(['ghost.gif', [expect.stringContaining('has 4 frames')]]);
  });

  it('keeps words, and says what a mask does', async () => {
    const editor = await withBrush({
      picture: 'hall.png',
      layers: [{ effect: 'fire', text: 'HI' }, { effect: 'haze' }],
    });
    expect(editor.describeTarget(editor.paintTarget.value)).toBe('The layer shows only where you paint.');
    editor.select(0);
    await editor.stroke('paint', [9, 9]);
    expect(editor.scene().layers).toMatchObject([{ text: 'HI' }, {}, { effect: 'fire', from: expect.any(String) }]);
  });
});
