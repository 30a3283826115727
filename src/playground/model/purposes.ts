// The questions about what a file is for, where that is not plain.

import { sameSize } from '../../pixels/bitmap.ts';
import { sameBaseName } from '../project/file-names.ts';
import { isEmpty, sceneOf } from '../project/project.ts';
import type { PictureFacts } from '../worker/inspect.ts';
import { isUntouched, project } from './history.ts';
import { outline } from './preview.ts';
import { type Answer, ask } from './question.ts';

export type Purpose = 'picture' | 'overlay' | 'palette' | 'night' | 'like' | 'project' | 'update' | 'keep';

/** A picture of more pixels takes long enough to plan that it is worth asking first. */
const LARGE_PICTURE = 4_000_000;

const AS_PALETTE = {
  value: 'palette',
  title: 'Use it as the palette',
  about: 'Everything is drawn in its colors.',
} as const;

/** The file of this name that a layer or a setting uses, if that is not the scene's picture too. */
export function namesakeInUse(name: string): string | undefined {
  const { files, picture } = sceneOf(project.peek());
  return files.find((file) => file.name !== picture?.name && sameBaseName(file.name, name))?.name;
}

/** `wantsNew` is true for a picture that was opened under New. */
export async function purposeOf(name: string, facts: PictureFacts, wantsNew: boolean): Promise<Purpose | undefined> {
  const isNew = wantsNew || isUntouched.peek();
  const hasPicture = project.peek().scene.picture !== undefined;
  const shown = outline.peek()?.picture;
  const mayBeNight = shown !== undefined && sameSize(shown, facts);
  const isLarge = facts.width * facts.height > LARGE_PICTURE;
  // A picture that is dropped on a spell is as likely an effect to match.
  const isEffectAlone = Boolean(outline.peek()?.isClear) && !isEmpty(project.peek());
  const isInUse = !isNew && namesakeInUse(name) !== undefined;
  if (!facts.isSwatches && !isLarge && !isInUse && (isNew || !(hasPicture || isEffectAlone)))
    return isNew ? 'project' : 'picture';
  const answers: (Answer<Purpose> | false)[] = [
    isInUse && { value: 'update', title: 'Update the file of that name', about: 'All that uses it gets this version.' },
    facts.isSwatches && AS_PALETTE,
    !isNew && {
      value: 'picture',
      title: hasPicture ? 'Replace the picture' : 'Use it as the picture',
      about: 'Your layers and settings stay, as far as they fit it.',
    },
    isNew && { value: 'project', title: 'Use it as the picture', about: 'It starts a new project.' },
    !isNew &&
      mayBeNight && {
        value: 'night',
        title: 'Use it as the night version',
        about: 'Where no light shines, the picture then looks like it.',
      },
    !isNew && {
      value: 'like',
      title: 'Match it',
      about: 'It is one of your effects, whose colors, outline and style the layers take.',
    },
    { value: 'overlay', title: 'Lay it on top', about: 'It becomes a layer that you can move and fade.' },
    !isNew && {
      value: 'project',
      title: 'Start a new project with it',
      about: 'This one stays under New, in Your projects.',
    },
    { value: 'keep', title: 'Keep it for later', about: 'It is listed wherever a mask, a map or a palette is chosen.' },
  ];
  const hints = [
    facts.width > 0 && `It is ${facts.width} × ${facts.height} pixels.`,
    facts.isSwatches && 'It looks like a palette.',
    isLarge && 'That is very large for pixel art, so each change will take a while.',
  ];
  return ask({
    title: `What is ${name} for?`,
    hint: hints.filter(Boolean).join(' '),
    answers: answers.filter((answer) => answer !== false),
  });
}

export function askIfAnimation(names: readonly string[]): Promise<boolean | undefined> {
  return ask({
    title: `Are these ${names.length} files one animation?`,
    hint: `Their names count up, as ${names[0]} and ${names[1]} do.`,
    answers: [
      { value: true, title: 'One animation', about: 'Each file is a frame of it.' },
      { value: false, title: 'Separate pictures', about: 'You then say what each one is for.' },
    ],
  });
}

export async function askIfPalette(name: string): Promise<boolean> {
  const purpose = await ask({
    title: `Is ${name} a palette?`,
    hint: 'It has the length of a raw palette, but nothing in it says that it is one.',
    answers: [AS_PALETTE, { value: 'none', title: 'Do not open it', about: 'Nothing changes.' }],
  });
  return purpose === 'palette';
}
