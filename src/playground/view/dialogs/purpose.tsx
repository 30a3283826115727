import type { VNode } from 'preact';
import { project } from '../../model/history.ts';
import { LARGE_PICTURE, type Purpose, type Question } from '../../model/opening.ts';
import { Modal } from './modal.tsx';

export function PurposeDialog({ question: { name, facts, answer } }: { question: Question }): VNode {
  const { untouched, scene } = project.value;
  const replaces = !untouched && scene.picture !== undefined;
  const choices: [Purpose, string, string, boolean][] = [
    ['palette', 'Use it as the palette', 'Everything is drawn in its colors.', facts.isSwatches],
    [
      'picture',
      replaces ? 'Replace the picture' : 'Use it as the picture',
      untouched ? 'It starts a new project.' : 'Your layers and palette stay.',
      true,
    ],
    ['overlay', 'Lay it on top', 'It becomes a layer that you can move and fade.', true],
    ['project', 'Start a new project with it', 'This one stays under New, in Your projects.', !untouched],
    ['keep', 'Keep it for later', 'It is listed wherever a mask, a map or a palette is chosen.', true],
  ];
  return (
    <Modal title={`What is ${name} for?`} name="purpose" onClose={answer}>
      <p class="hint">
        It is {facts.width} × {facts.height} pixels.
        {facts.isSwatches && ' It looks like a palette.'}
        {facts.width * facts.height > LARGE_PICTURE &&
          ' That is very large for pixel art, so each change will take a while.'}
      </p>
      {choices
        .filter(([, , , isOffered]) => isOffered)
        .map(([purpose, title, about]) => (
          <button type="button" class="choice" key={purpose} onClick={() => answer(purpose)}>
            {title} <small>{about}</small>
          </button>
        ))}
    </Modal>
  );
}
