import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import type { SceneOption } from '../../model/option.ts';
import { OptionRows } from './option-row.tsx';

interface FoldProps {
  title: string;
  options: readonly SceneOption[];
  children?: ComponentChildren;
}

/** Options that are put away until they are asked for, or one of them is at fault. */
export function Fold({ title, options, children }: FoldProps): VNode | null {
  const isOpen = useSignal(false);
  const open = isOpen.value || options.some(({ fault }) => fault);
  const onToggle = (event: Event): void => {
    isOpen.value = (event.target as HTMLDetailsElement).open;
  };
  if (options.length === 0) return null;
  return (
    <details open={open} onToggle={onToggle}>
      <summary>
        {title}
        {!open && <small>{options.map(({ label }) => label).join(', ')}</small>}
      </summary>
      {open && <OptionRows options={options} />}
      {open && children}
    </details>
  );
}
