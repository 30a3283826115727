import { Matcher } from '../color/matcher.ts';
import { over } from '../color/mix.ts';
import { sequence } from '../pixels/math.ts';
import { BLACK, blue, channels, green, red, rgba } from '../pixels/rgba.ts';
import type { Bitmap, Color, Palette, Size } from '../pixels/types.ts';

/** The fixed colors of a 256-color terminal. The first 16 follow the user's theme, so they are not used. */
function terminalColors(): Matcher {
  const level = (step: number): number => (step % 6 ? 55 + (step % 6) * 40 : 0);
  const colors = Uint32Array.from({ length: 256 }, (_, code) => {
    const [cube, gray] = [code - 16, 8 + (code - 232) * 10];
    return code < 232
      ? rgba(level(Math.floor(cube / 36)), level(Math.floor(cube / 6)), level(cube))
      : rgba(gray, gray, gray);
  });
  return new Matcher(colors, sequence(256).slice(16));
}

/** Shows frames as character cells of two pixels each, and sends only the cells that changed. */
export class HalfBlocks {
  private readonly width: number;
  private readonly height: number;
  private readonly left: number;
  private readonly top: number;
  private readonly palette: Palette;
  private readonly codes?: Matcher;
  private readonly shown: Float64Array;

  /** A picture that fits is enlarged by a whole number; a larger one is shrunk. */
  constructor(picture: Size, palette: Palette, window: { columns: number; rows: number }, trueColor: boolean) {
    const fit = Math.min(window.columns / picture.width, (window.rows * 2) / picture.height);
    const scale = fit >= 1 ? Math.floor(fit) : fit;
    this.width = Math.max(1, Math.round(picture.width * scale));
    this.height = Math.max(1, Math.round(picture.height * scale));
    this.left = (window.columns - this.width) >> 1;
    this.top = (window.rows - Math.ceil(this.height / 2)) >> 1;
    this.palette = palette.map((color) => over(BLACK, color));
    this.codes = trueColor ? undefined : terminalColors();
    this.shown = new Float64Array(this.width * (this.height + 1)).fill(-1);
  }

  /** The text that updates each row of cells. */
  *rows(frame: Bitmap): Generator<string> {
    const { width, shown } = this;
    const colors = this.resample(frame);
    const inks = this.codes?.match(colors) ?? colors;
    const code = (ink: number): string => (this.codes ? `5;${ink}` : `2;${channels(ink).join(';')}`);
    for (let y = 0; y < this.height; y += 2) {
      let [text, cursor, foreground, background] = ['', -1, -1, -1];
      for (let x = 0, i = y * width; x < width; x++, i++) {
        const [upper, lower] = [inks[i], inks[i + width]];
        if (shown[i] === upper && shown[i + width] === lower) continue;
        [shown[i], shown[i + width]] = [upper, lower];
        if (cursor !== x) text += `\x1b[${this.top + y / 2 + 1};${this.left + x + 1}H`;
        if (background !== lower) text += `\x1b[48;${code(lower)}m`;
        if (foreground !== upper && upper !== lower) {
          text += `\x1b[38;${code(upper)}m`;
          foreground = upper;
        }
        text += upper === lower ? ' ' : '▀';
        [cursor, background] = [x + 1, lower];
      }
      if (text) yield text;
    }
  }

  private resample(frame: Bitmap): Uint32Array {
    const { width, height } = this;
    const colors = new Uint32Array(this.shown.length).fill(BLACK);
    const edge = (step: number, steps: number, length: number): number => Math.floor((step * length) / steps);
    for (let y = 0; y < height; y++) {
      const [top, bottom] = [edge(y, height, frame.height), edge(y + 1, height, frame.height)];
      for (let x = 0; x < width; x++) {
        const [left, right] = [edge(x, width, frame.width), edge(x + 1, width, frame.width)];
        colors[y * width + x] = this.average(frame, left, top, Math.max(right, left + 1), Math.max(bottom, top + 1));
      }
    }
    return colors;
  }

  /** Picking one pixel instead would turn dither into stripes. */
  private average({ width, data }: Bitmap, left: number, top: number, right: number, bottom: number): Color {
    let [r, g, b] = [0, 0, 0];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const color = this.palette[data[y * width + x]];
        r += red(color);
        g += green(color);
        b += blue(color);
      }
    }
    const count = (right - left) * (bottom - top);
    return rgba(Math.round(r / count), Math.round(g / count), Math.round(b / count));
  }
}
