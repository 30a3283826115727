import type { ButtonHTMLAttributes, VNode } from 'preact';

/** Strokes on a grid of 16 by 16. */
const PATHS = {
  add: 'M8 3v10M3 8h10',
  less: 'M3 8h10',
  close: 'M4 4l8 8M12 4l-8 8',
  copy: 'M6 6h7v7H6zM3 10V3h7',
  eye: 'M1.5 8C4 3 12 3 14.5 8 12 13 4 13 1.5 8zM7 7h2v2H7z',
  hidden: 'M2 7c3 4 9 4 12 0M4 9.5 3 12M8 10v3M12 9.5l1 2.5',
  grip: 'M4 5h8M4 8h8M4 11h8',
  undo: 'M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H6',
  redo: 'M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H10',
  play: 'M5 3v10l8-5z',
  pause: 'M5.5 3v10M10.5 3v10',
  loop: 'M11 2l2 2-2 2M13 4H6a3 3 0 0 0-3 3M5 14l-2-2 2-2M3 12h7a3 3 0 0 0 3-3',
  once: 'M2 8h8M7 5l3 3-3 3M13 4v8',
  folded: 'M6 4l4 4-4 4',
  unfolded: 'M4 6l4 4 4-4',
  anchor: 'M8 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM8 1.5v4M8 10.5v4M1.5 8h4M10.5 8h4',
  contrast: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM8 2v12M10.5 4v8',
  move: 'M3.5 2v11l3-3 2 4 2-1-2-4h4z',
  paint: 'M2.5 13.5l1-4 7-7 3 3-7 7zM9 4l3 3',
  erase: 'M6 13.5 2 9.5l7-7 5 5-6 6zM5 6.5l5 5M8 13.5h6',
  pan: 'M8 2v12M2 8h12M6 4l2-2 2 2M6 12l2 2 2-2M4 6 2 8l2 2M12 6l2 2-2 2',
  open: 'M2 13V3.5h4l1.5 2H14V13z',
  save: 'M8 2v8M5 7l3 3 3-3M3 13.5h10',
  disk: 'M2.5 2.5h9l2 2v9h-11zM5 2.5v3h5v-3M5 13.5v-4h6v4',
  tiles: 'M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z',
  layers: 'M8 2.5 2 6l6 3.5L14 6zM2 10l6 3.5 6-3.5',
  options: 'M2 5h12M2 11h12M6 3v4M10 9v4',
  time: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM8 5v3l2 2',
  scene: 'M2 3h12v10H2zM2 11l4-4 3 3 2-2 3 3',
  colors: 'M8 2C5 6 4 8 4 10a4 4 0 0 0 8 0c0-2-1-4-4-8z',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: IconName;
  label: string;
}

export function IconButton({ icon, label, ...rest }: IconButtonProps): VNode {
  return (
    <button type="button" class="quiet square" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
