import { alpha, toHex } from '../pixels/rgba.ts';
import { byId, make } from './dom.ts';
import type { Editor } from './editor.ts';
import { withSetting } from './project.ts';

export function setUpPalette(editor: Editor): void {
  const lock = byId<HTMLInputElement>('lock');
  lock.onchange = () => {
    const { checked } = lock;
    editor.edit((project) => withSetting(project, 'lock', checked || undefined));
  };
  editor.watch(() => {
    const { palette, addedSlots = [] } = editor.built.animation;
    const swatch = (slot: number): HTMLElement => {
      const color = alpha(palette[slot]) ? `#${toHex(palette[slot])}` : 'transparent';
      const element = make('i', { title: `Slot ${slot}: ${color}` });
      if (alpha(palette[slot])) element.style.background = color;
      return element;
    };
    const groups = { own: [...palette.keys()].filter((slot) => !addedSlots.includes(slot)), added: addedSlots };
    for (const [name, slots] of Object.entries(groups)) {
      byId(`${name}-slots`).replaceChildren(...slots.map(swatch));
      byId(`${name}-count`).textContent = String(slots.length);
    }
    lock.checked = editor.project.scene.lock === true;
    lock.disabled = editor.project.classic !== undefined;
  });
}
