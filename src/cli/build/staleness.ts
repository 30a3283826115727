// Which outputs are out of date, and why.

import { isOurs } from '../unnamed-files.ts';
import { digestOf, type Lock } from './lock.ts';
import type { Plan, Target } from './targets.ts';

/** Covers all that decides an output except its input files. The version counts, since drawings may change. */
export function recipeDigest({ subject, args, options, defaults }: Target, version: string): string {
  const sorted = Object.entries(options).sort(([a], [b]) => (a < b ? -1 : 1));
  return digestOf(JSON.stringify([version, Object.keys(subject), subject.effect, args, sorted, defaults.toSorted()]));
}

/** The files of an output that somebody has changed since it was built. */
export function retouched({ output }: Target, lock: Lock): string[] {
  const files = Object.entries(lock.get(output.name)?.files ?? {});
  return files.flatMap(([path, digest]) => (['', digest].includes(lock.digest(path)) || isOurs(path) ? [] : path));
}

function ownReason(target: Target, lock: Lock, version: string, force: boolean): string | undefined {
  const made = lock.get(target.output.name);
  if (!made) return 'it has not been built';
  if (made.recipe !== recipeDigest(target, version)) return 'its options, its list of files or emberglass changed';
  const input = Object.keys(made.inputs).find((path) => lock.digest(path) !== made.inputs[path]);
  if (input) return `${input} changed`;
  const kept = force ? [] : retouched(target, lock);
  const file = Object.keys(made.files).find((path) => lock.digest(path) !== made.files[path] && !kept.includes(path));
  return file && `${file} ${lock.digest(file) ? 'changed' : 'is missing'}`;
}

/** The outputs to build, each with its reason, in the file's order. One that reads a stale output is stale too. */
export function staleTargets(plan: Plan, lock: Lock, version: string, force: boolean): Map<Target, string> {
  const reasons = new Map<Target, string | undefined>();
  const reasonFor = (target: Target): string | undefined => {
    if (reasons.has(target)) return reasons.get(target);
    reasons.set(target, undefined);
    const isStale = (path: string): boolean => {
      const maker = plan.makerOf(path);
      return maker !== undefined && reasonFor(maker) !== undefined;
    };
    const own = ownReason(target, lock, version, force);
    const source = own ? undefined : Object.keys(lock.get(target.output.name)?.inputs ?? {}).find(isStale);
    reasons.set(target, own ?? (source && `${source} is out of date`));
    return reasons.get(target);
  };
  return new Map(plan.targets.flatMap((target) => (reasonFor(target) ? [[target, reasonFor(target) as string]] : [])));
}
