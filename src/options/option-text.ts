// Options as text: on a command line, in an attribute, or in a form.

import { fail } from '../pixels/errors.ts';
import type { Field } from './fields.ts';
import { isMoving } from './motion.ts';

export const kebabCase = (key: string): string => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

function numberIn(text: string): number | string {
  return /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i.test(text) ? Number(text) : text;
}

/** Text that is no value of the field's kind stays text, for the schema to refuse by name. */
export function fromText({ kind, movable }: Field, text: string): unknown {
  if (movable && text.trimStart().startsWith('{')) {
    try {
      return JSON.parse(text);
    } catch {
      fail('a motion must be JSON, such as {"flicker": 60, "amount": 5}');
    }
  }
  if (kind === 'flag') return text !== 'false';
  if (kind === 'number') return numberIn(text);
  const parts = text.split(',').map(numberIn);
  return kind === 'point' && parts.length === 2 && parts.every((part) => typeof part === 'number') ? parts : text;
}

export function toText(value: unknown): string {
  return isMoving(value) ? JSON.stringify(value) : String(value);
}
