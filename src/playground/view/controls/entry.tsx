import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { abandon, type Gesture, travels } from '../../model/history.ts';

interface EntryProps {
  label: string;
  text: string;
  placeholder?: string;
  kind?: 'number' | 'lines';
  /** Returns what is wrong with the text, if anything. */
  onText(text: string, gesture: Gesture): string | undefined;
}

interface Draft {
  readonly text: string;
  readonly problem?: string;
  readonly gesture: Gesture;
  /** What the box held before, and holds again for the project while the draft is refused. */
  readonly before: string;
  readonly travels: number;
}

/** A box whose value takes effect as it is typed. What is refused stays in it, with the reason beside it. */
export function Entry({ label, text, placeholder, kind, onText }: EntryProps): VNode {
  const id = useId();
  const typed = useSignal<Draft | undefined>(undefined);
  const isStale = typed.value?.travels !== travels.value || (typed.value.problem && typed.value.before !== text);
  const draft = isStale ? undefined : typed.value;
  // An empty box is usually on its way to a new value, so nothing is said of it yet.
  const problem = draft?.text.trim() ? draft.problem : undefined;
  const shared = {
    value: draft?.text ?? text,
    placeholder,
    spellcheck: false,
    'aria-label': label,
    'aria-invalid': Boolean(problem),
    'aria-describedby': problem && id,
    onInput(event: Event): void {
      const { value } = event.target as HTMLInputElement;
      const { gesture = {}, before = text } = draft ?? {};
      const refusal = onText(value, gesture);
      // On the way to a bad value, such as 999, there were good ones that were not meant.
      if (refusal && draft && !draft.problem) {
        onText(before, gesture);
        abandon(gesture);
      }
      typed.value = { text: value, problem: refusal, gesture, before, travels: travels.peek() };
    },
    onBlur(): void {
      if (!problem) typed.value = undefined;
    },
    onKeyDown(event: KeyboardEvent): void {
      if (event.key === 'Enter' && kind !== 'lines' && !problem) typed.value = undefined;
      const isUndo = (event.ctrlKey || event.metaKey) && event.key === 'z';
      if (!draft?.problem || !(isUndo || event.key === 'Escape')) return;
      event.preventDefault();
      typed.value = undefined;
    },
  };
  return (
    <>
      {kind === 'lines' ? (
        <textarea rows={2} {...shared} />
      ) : (
        <input type="text" class={kind} autocomplete="off" {...shared} />
      )}
      {problem && (
        <p class="problem" id={id} role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
