import { describe, expect, it } from 'vitest';
import { png } from '../support/editor-files.ts';
import { openEditor } from '../support/editor-model.ts';

/** A sky over a field, with a post on that. */
const FIELD = png(48, 40, (x, y) =>
  y < 8
    ? [120, 170, 230, 255]
    : x > 21 && x < 26 && y > 13 && y < 26
      ? [140, 90 + (y & 1) * 20, 50, 255]
      : [110, 170, 80, 255],
);

async function sunnyField() {
  const editor = await openEditor();
  await editor.send({ 'field.png': FIELD });
  const id = await editor.add('Sun');
  editor.optionOf(id, 'clouds').set(undefined);
  editor.picksThings.value = true;
  await editor.stroke('paint', [23, 20]);
  return editor;
}

const countIn = async (editor, key) =>
  (await editor.paintingOf(editor.optionOf(undefined, key))).data.filter(Boolean).length;

describe('what stands and what is far', () => {
  it('are picked by a click on each', async () => {
    const editor = await sunnyField();
    editor.paintOn('far');
    await editor.stroke('paint', [3, 3]);
    expect([await countIn(editor, 'standing'), await countIn(editor, 'far'), editor.problems()]).toEqual([48, 384, []]);
  });

  it('can be painted in a scene with no light', async () => {
    const editor = await openEditor();
    await editor.send({ 'field.png': FIELD });
    await editor.add('Fog');
    editor.paintOn('standing');
    await editor.stroke('paint', [23, 20]);
    expect(await countIn(editor, 'standing')).toBeGreaterThan(9);
  });
});

describe('the sun', () => {
  it('casts shadows away from its handle, and longer ones from further off', async () => {
    const editor = await sunnyField();
    const shadowFor = async (place) => {
      const [{ at, move }] = editor.handlesOf(0);
      move(editor.minus(place, at));
      const frame = await editor.frameAt(0);
      const isShaded = (x) => frame[24 * 48 + x] !== frame[39 * 48] && (x < 22 || x > 25);
      return [editor.scene().layers[0], editor.handlesOf(0)[0].at, [...Array(48).keys()].filter(isShaded)];
    };
    const [layer, at, near] = await shadowFor([19, 20]);
    expect([layer.angle, layer.length, at]).toEqual([90, 0.5, [19, 20]]);
    const [, , far] = await shadowFor([39, 20]);
    expect([Math.min(...near) > 25, Math.max(...far) < 22, far.length > near.length]).toEqual([true, true, true]);
  });
});

describe("a flash's poses", () => {
  it('start as its bold life, and each is changed, copied, moved and removed at its own frame', async () => {
    const editor = await openEditor();
    await editor.open({ size: [18, 18], layers: [{ effect: 'flash', shape: 'ring' }] });
    const drawn = async () => {
      await editor.settled();
      const counts = [];
      for (let frame = 0; frame < editor.clipLength(); frame++)
        counts.push((await editor.frameAt(frame)).filter(Boolean).length);
      return counts;
    };
    const builtIn = await drawn();
    await editor.startPosing(0);
    expect([await drawn(), editor.poseFrames(0)]).toEqual([builtIn, [0, 1, 2, 3, 4, 5]]);

    editor.goToPose(0, 2);
    editor.poseOptions(0, editor.poseAtPlayhead(0))[0].set(0.2);
    const changed = await drawn();
    expect(changed.map((count, frame) => count !== builtIn[frame]).indexOf(true)).toBe(2);
    await editor.duplicatePose(0, 2);
    expect([editor.playhead.value, await drawn()]).toEqual([3, changed.toSpliced(2, 0, changed[2])]);
    editor.poseMover(0, 3)(0);
    await editor.removePose(0, 0);
    expect(await drawn()).toEqual(changed);
  });
});

describe('matching one of my effects', () => {
  it('gives its colors to a spell that it is dropped on, and says what it took', async () => {
    const editor = await openEditor();
    await editor.open({ layers: [{ preset: 'hit' }] });
    const ring = png(48, 16, (x, y) => {
      const far = Math.hypot((x % 16) - 7.5, y - 7.5) / (3 + (x >> 4) * 2);
      return far > 1 ? [0, 0, 0, 0] : far > 0.6 ? [20, 120, 60, 255] : [180, 250, 160, 255];
    });
    await editor.send({ 'mine.png': ring }, 'Match it');
    const { likeness, warnings } = editor.outline.value;
    expect([editor.scene().like, likeness.colors.length, warnings]).toEqual(['mine.png', 2, []]);
    expect([...new Set(await editor.frameAt(1))].filter(Boolean).sort()).toEqual([...likeness.colors].sort());
  });
});
