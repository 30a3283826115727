type Properties<E> = Partial<Omit<E, 'style' | 'children'>>;

/** Makes an element. Children are nodes or plain text, so nothing a user typed can become markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Properties<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function byId<E extends HTMLElement = HTMLElement>(id: string): E {
  return document.getElementById(id) as E;
}

export function button(
  text: string,
  onclick: () => void,
  properties: Properties<HTMLButtonElement> = {},
): HTMLButtonElement {
  return make('button', { type: 'button', onclick, title: properties.ariaLabel ?? '', ...properties }, text);
}

/** Replaces a list's items, keeping the keyboard's place on the item with the same id. */
export function refill(parent: HTMLElement, children: readonly Node[]): void {
  const focused = parent.contains(document.activeElement) ? document.activeElement?.id : undefined;
  parent.replaceChildren(...children);
  if (focused) (document.getElementById(focused) ?? parent.querySelector('button'))?.focus();
}

export function notify(message: string): void {
  byId('message-text').textContent = message;
  byId('message').hidden = !message;
}

export function pickFiles(multiple: boolean): Promise<File[]> {
  return new Promise((resolve) => {
    const input = make('input', { type: 'file', multiple, onchange: () => resolve([...(input.files ?? [])]) });
    input.click();
  });
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** `fontSize` as "Font size". */
export function labelOf(key: string): string {
  return (
    key[0].toUpperCase() + key.slice(1).replace(/[A-Z]|-/g, (letter) => ` ${letter.replace('-', '').toLowerCase()}`)
  );
}
