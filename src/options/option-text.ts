// Options as text: on a command line, in an attribute, or in a form.

import { fail } from '../pixels/errors.ts';
import type { Field } from './fields.ts';

export const kebabCase = (key: string): string => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

function numberIn(text: string): number | string {
  return /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i.test(text) ? Number(text) : text;
}

/** Words need no quotes, since no one way to quote them works in every shell. */
function jsonIn(text: string, problem: string): unknown {
  const isValue = (word: string): boolean => /^("|(true|false|null)$)/.test(word) || numberIn(word) !== word;
  try {
    return JSON.parse(
      text.replace(/"(?:\\.|[^"\\])*"|[^\s"{}[\],:]+/g, (word) => (isValue(word) ? word : `"${word}"`)),
    );
  } catch {
    return fail(problem);
  }
}

/** A list is JSON, or has semicolons between its entries. Between entries that are slots, a space will do. */
function listIn(text: string, { role }: Field): unknown {
  if (/^\s*\[\s*["{[\d]/.test(text)) return jsonIn(text, 'a list must be JSON, such as ["1-4", "5-8"]');
  const holdsSlots = role === 'picture-slots' || role === 'output-slots';
  return text.split(holdsSlots ? /;|(?<=\d)\s+(?=\d)/ : ';').flatMap((entry) => entry.trim() || []);
}

/** Text that is no value of the field's kind stays text, for the schema to refuse by name. */
export function fromText(field: Field, text: string): unknown {
  const { kind, movable, choices } = field;
  if (movable && text.trimStart().startsWith('{'))
    return jsonIn(text, 'a motion must be JSON, such as {"flicker": 60, "amount": 5}');
  const anchor = kind === 'point' && /^\s*(slice|marker)\s*[:=]\s*(.+)$/is.exec(text);
  if (anchor) return { [anchor[1].toLowerCase()]: anchor[2].trim() };
  if (kind === 'list') return listIn(text, field);
  if (kind === 'color' && choices?.includes('none') && text.trim().toLowerCase() === 'transparent') return 'none';
  if (kind === 'flag') return text !== 'false';
  if (kind === 'number') return numberIn(text);
  const parts = text.split(',').map(numberIn);
  return kind === 'point' && parts.length === 2 && parts.every((part) => typeof part === 'number') ? parts : text;
}
