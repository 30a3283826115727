// Something that the editor must ask before it can go on.

import { signal } from '@preact/signals';

export interface Answer<T> {
  readonly value: T;
  readonly title: string;
  readonly about: string;
}

export interface Question<T = unknown> {
  readonly title: string;
  readonly hint: string;
  readonly answers: readonly Answer<T>[];
}

export const question = signal<(Question & { answer(value?: unknown): void }) | undefined>(undefined);

/** Gives no answer if the user closes the question. */
export async function ask<T>(asked: Question<T>): Promise<T | undefined> {
  const value = await new Promise((answer) => {
    question.value = { ...asked, answer };
  });
  question.value = undefined;
  return value as T | undefined;
}
