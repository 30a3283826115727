import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { dialog } from '../../model/session.ts';
import { keepFocus } from '../browser.ts';
import { IconButton } from '../icons.tsx';
import { Notices } from '../messages.tsx';

export function closeDialog(): void {
  dialog.value = undefined;
}

interface ModalProps {
  title: string;
  name: string;
  onClose?(): void;
  children: ComponentChildren;
}

export function Modal({ title, name, onClose = closeDialog, children }: ModalProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    element.current?.showModal();
    return () =>
      queueMicrotask(() => {
        opener?.focus();
        keepFocus();
      });
  }, []);
  return (
    <dialog ref={element} class={name} aria-label={title} onClose={() => onClose()}>
      <div class="dialog-title">
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={() => onClose()} />
      </div>
      <div class="dialog-messages">
        <Notices />
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
