import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { decode } from '../../src/index.ts';
import { hash } from '../../src/pixels/math.ts';
import { sandbox } from '../support/command.ts';
import { describeWith } from '../support/needs.ts';
import { colorsOf } from '../support/pictures.ts';

function cjpeg(flags, [width, height] = [75, 43], cwd?) {
  const pixels = Uint8Array.from({ length: width * height * 3 }, (_, i) => {
    const [x, y, channel] = [Math.floor(i / 3) % width, Math.floor(i / 3 / width), i % 3];
    return y > 24 ? hash(1, x >> 3, channel) : ((x * (channel + 1) + y * 5) % 220) + (hash(2, i, 0) % 30);
  });
  const input = Buffer.concat([Buffer.from(`P6 ${width} ${height} 255\n`), pixels]);
  return execFileSync('cjpeg', flags.split(' '), { input, cwd, stdio: 'pipe' });
}

function worstError(file, theirs = execFileSync('djpeg', ['-rgb'], { input: file })) {
  const colors = colorsOf(decode(file));
  const ours = new Uint8Array(colors.buffer).filter((_, i) => i % 4 < 3);
  return theirs.subarray(-ours.length).reduce((worst, byte, i) => Math.max(worst, Math.abs(byte - ours[i])), 0);
}

describeWith(['cjpeg', 'djpeg'], 'libjpeg', () => {
  const KINDS = [
    ...['1x1', '2x1', '1x2', '2x2', '4x1', '1x4', '3x1', '3x2', '4x2', '2x2,2x1,1x2', '1x1,2x2,2x2'].map(
      (each) => `-sample ${each}`,
    ),
    ...[
      '-grayscale',
      '-grayscale -sample 2x2',
      '-rgb',
      '-rgb -sample 2x2,1x1,1x1',
      '-quality 3',
      '-quality 100',
      '-optimize',
    ],
  ];

  it.each(KINDS)('writes %s, which we read as it does', (kind) => {
    for (const coding of ['', ' -progressive', ' -restart 1', ' -restart 3B', ' -progressive -restart 2B'])
      expect(worstError(cjpeg(kind + coding)), coding).toBeLessThanOrEqual(4);
  });

  it.each([[[1, 1]], [[3, 2]], [[8, 8]], [[17, 33]]])('writes a picture of %j', (size) => {
    expect(worstError(cjpeg('-sample 2x2', size))).toBeLessThanOrEqual(4);
  });

  it.each([
    '0; 1; 2;',
    '0; 1 2;',
    '0:0-0,0,2; 1:0-0,0,0; 2:0-0,0,0; 0:0-0,2,1; 0:0-0,1,0; 0:1-9,0,1; 0:10-63,0,0; 0:1-9,1,0; 1:1-63,0,0; 2:1-63,0,0;',
  ])('writes the scans %s', (script) => {
    const { write, folder } = sandbox();
    write('scans.txt', script);
    expect(worstError(cjpeg('-scans scans.txt -restart 5B', undefined, folder))).toBeLessThanOrEqual(4);
  });

  it('writes arithmetic coding, which is refused by name', () => {
    expect(() => decode(cjpeg('-arithmetic'))).toThrow(/arithmetic/);
  });

  it('may lose its end marker, but no scan', () => {
    const file = cjpeg('-progressive');
    expect(decode(file.subarray(0, -2))).toEqual(decode(file));
    expect(() => decode(file.subarray(0, file.lastIndexOf(Buffer.of(0xff, 0xda))))).toThrow(/truncated/);
  });

  describeWith(['convert'], 'through ImageMagick', () => {
    it('writes CMYK', () => {
      const file = execFileSync('convert', ['-', '-colorspace', 'CMYK', 'jpg:-'], { input: cjpeg('-quality 90') });
      expect(worstError(file, execFileSync('djpeg', ['-pnm'], { input: file }))).toBeLessThanOrEqual(4);
    });
  });

  describeWith(['../shared'], 'the cases', () => {
    it('reads gray with restarts', () => {
      expect(worstError(readFileSync('../shared/cases/gray-restarts.jpg'))).toBeLessThanOrEqual(1);
    });

    it('keeps an embedded profile', () => {
      const { write, folder } = sandbox();
      const { profile } = decode(readFileSync('../shared/cases/adobergb.png'));
      write('a.icc', profile.icc);
      expect(decode(cjpeg('-icc a.icc', undefined, folder)).profile).toEqual(profile);
    });
  });
});
