// Reads JSON values, and says which one is wrong.

import { fail, quote } from '../pixels/errors.ts';
import type { Position, Rect, Size } from '../pixels/types.ts';

export type Keys = Readonly<Record<string, unknown>>;

export function wrong(where: string, expected: string, value: unknown): never {
  return fail(value === undefined ? `${where} is missing` : `${where} must be ${expected}, not ${quote(value)}`);
}

export function keys(value: unknown, where: string): Keys {
  const isKeys = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isKeys ? (value as Keys) : wrong(where, 'a set of keys', value);
}

export function list(value: unknown, where: string): readonly unknown[] {
  return Array.isArray(value) ? value : wrong(where, 'a list', value);
}

export function text(value: unknown, where: string): string {
  return typeof value === 'string' ? value : wrong(where, 'text', value);
}

/** Some writers put their numbers in quotes. */
export function number(value: unknown, where: string): number {
  const read = typeof value === 'string' && value.trim() ? Number(value) : value;
  return typeof read === 'number' && Number.isFinite(read) ? read : wrong(where, 'a number', value);
}

export function integer(value: unknown, where: string, least = -(2 ** 31)): number {
  const read = number(value, where);
  return Number.isInteger(read) && read >= least && read < 2 ** 31
    ? read
    : wrong(where, least < 0 ? 'a whole number' : `a whole number from ${least}`, value);
}

export function position(value: unknown, where: string, read = integer): Position {
  const { x, y } = keys(value, where);
  return { x: read(x, `${where}.x`), y: read(y, `${where}.y`) };
}

export function size(value: unknown, where: string): Size {
  const { w, h } = keys(value, where);
  return { width: integer(w, `${where}.w`, 0), height: integer(h, `${where}.h`, 0) };
}

export const rect = (value: unknown, where: string): Rect => ({ ...position(value, where), ...size(value, where) });

/** XML writes a switch as 1 or 0, or as a word. */
export const isOn = (value: unknown): boolean => /^(true|1|y|yes)$/i.test(String(value));
