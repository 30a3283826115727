import type { Animation, Profile } from '../pixels/types.ts';
import { gifAspect } from './gif/encode.ts';

type Fact = 'profile' | 'ratio' | 'offset' | 'slices' | 'pivots' | 'tags' | 'plays';

const PNG: readonly Fact[] = ['profile', 'ratio', 'offset', 'plays'];

/** What each format can say again, by extension. The others can say none of it. */
const HELD: Readonly<Record<string, readonly Fact[] | undefined>> = {
  png: PNG,
  apng: PNG,
  gif: ['ratio', 'plays'],
  bmp: ['ratio'],
  pcx: ['ratio'],
  json: [...PNG, 'slices', 'pivots', 'tags'],
  tres: ['ratio', 'tags', 'plays'],
  tsx: ['profile', 'ratio', 'tags'],
  aseprite: ['profile', 'ratio', 'slices', 'tags', 'plays'],
  ase: ['profile', 'ratio', 'slices', 'tags', 'plays'],
  // A video and a page have ways of their own to stop.
  mp4: ['plays'],
  webm: ['plays'],
  html: ['plays'],
};

const GAMMA_CHUNKS = ['gAMA', 'cHRM'];

/** The profile that a sheet's picture gets. Engines apply a gamma to the values, and Godot knows no other profile. */
export function profileIn(format: string, profile: Profile | undefined): Profile | undefined {
  if (!profile || profile.isSrgb || !['json', 'tres', 'tsx'].includes(format)) return profile;
  const chunks = Object.entries(profile.chunks ?? {}).filter(([type]) => !GAMMA_CHUNKS.includes(type));
  const isLeft = format !== 'tres' && (profile.icc || chunks.length > 0);
  return isLeft ? { ...profile, chunks: Object.fromEntries(chunks) } : undefined;
}

/** What a file with this extension cannot keep of an animation, as phrases such as "the color profile". */
export function lostIn(extension: string, animation: Animation): string[] {
  const format = extension.replace(/^\./, '').toLowerCase();
  const { profile, ratio, offset, slices, pivots, tags = [], plays, frames } = animation;
  const lacks = (fact: Fact): boolean => !HELD[format]?.includes(fact);
  // Aseprite has only ICC profiles, and no format that we write has one for gray or for ink.
  const kept = profileIn(format, profile);
  const isProfileWritten = Boolean(kept?.icc ?? (format.startsWith('ase') ? undefined : kept?.chunks));
  const isOneClip = tags.length < 2 && tags.every(({ from, to }) => to - from + 1 === frames);
  return [
    profile && !profile.isSrgb && (lacks('profile') || !isProfileWritten) && 'the color profile',
    ratio && (lacks('ratio') || (format === 'gif' && !gifAspect(animation))) && `the pixel ratio of ${ratio.join(':')}`,
    offset && lacks('offset') && "Doom's offsets",
    slices?.length && lacks('slices') && 'the slices',
    pivots && lacks('pivots') && 'the pivots',
    !isOneClip && lacks('tags') && 'the tags',
    plays && frames > 1 && lacks('plays') && 'the play count',
  ].filter((phrase) => typeof phrase === 'string');
}
