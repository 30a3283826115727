import { EmberglassError, MissingFileError } from '../pixels/errors.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'part of the path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EBUSY: 'another program has it open',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is larger than the system allows',
  ENAMETOOLONG: 'the name is too long',
  ELOOP: 'its links lead in a circle',
  EADDRINUSE: 'it is already in use',
};

/** Turns what the system refused into a plain cause. Any other error is returned as it is. */
export function plainly(error: unknown): unknown {
  const { code, message } = error as NodeJS.ErrnoException;
  if (typeof code !== 'string') return error;
  return new (code === 'ENOENT' ? MissingFileError : EmberglassError)(CAUSES[code] ?? message);
}

export function withSystem<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw plainly(error);
  }
}
