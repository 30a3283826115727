import { toRgba } from '../kernels/to-rgba.ts';
import type { Bitmap, Palette, Size } from '../pixels/types.ts';

/** No pixel ratio in use needs more padding than this. */
const MOST_PADDING = 64;

/** The length, in pixels of art, that comes to a whole number of CSS pixels, so that layout has nothing to round. */
function padded(length: number, cssPixels: number): number {
  for (let extra = 0; extra < MOST_PADDING; extra++) {
    const css = (length + extra) * cssPixels;
    if (Math.abs(css - Math.round(css)) < 0.002) return length + extra;
  }
  return length;
}

/** Shows frames with every pixel of art the same whole number of device pixels. */
export class PixelCanvas {
  /** Exactly as large as the art. It clips the canvas, which may be a little larger. */
  readonly frame = document.createElement('div');
  private readonly canvas = document.createElement('canvas');
  private image?: ImageData;

  constructor() {
    this.frame.style.cssText = 'position:relative;overflow:clip;overflow-clip-margin:2px';
    this.canvas.style.cssText = 'position:absolute;left:0;top:0;image-rendering:pixelated';
    this.frame.append(this.canvas);
  }

  /** Sizes it to about `zoom` CSS pixels to a pixel of art, never more. Only art that is too large is shrunk unevenly. */
  fit(size: Size, zoom: number): void {
    const devicePixels = zoom * devicePixelRatio;
    const cssPixels = (devicePixels < 1 ? devicePixels : Math.floor(devicePixels + 0.01)) / devicePixelRatio;
    const [width, height] = [padded(size.width, cssPixels), padded(size.height, cssPixels)];
    Object.assign(this.frame.style, { width: `${size.width * cssPixels}px`, height: `${size.height * cssPixels}px` });
    Object.assign(this.canvas.style, { width: `${width * cssPixels}px`, height: `${height * cssPixels}px` });
    if (this.canvas.width === width && this.canvas.height === height) return;
    Object.assign(this.canvas, { width, height });
    if (this.image) this.canvas.getContext('2d')?.putImageData(this.image, 0, 0);
  }

  show(bitmap: Bitmap, palette: Palette): void {
    if (this.image?.width !== bitmap.width || this.image.height !== bitmap.height)
      this.image = new ImageData(bitmap.width, bitmap.height);
    toRgba(bitmap, palette, this.image.data);
    this.canvas.getContext('2d')?.putImageData(this.image, 0, 0);
  }

  /** The pixel of art under a pointer. */
  locate({ clientX, clientY }: MouseEvent | Touch, { width, height }: Size): [number, number] {
    const box = this.frame.getBoundingClientRect();
    return [
      Math.floor(((clientX - box.left) * width) / box.width),
      Math.floor(((clientY - box.top) * height) / box.height),
    ];
  }

  release(): void {
    this.image = undefined;
    Object.assign(this.canvas, { width: 0, height: 0 });
  }
}

/** Calls back when the page is zoomed or moves to another screen, until `signal` aborts. */
export function onPixelRatioChange(changed: () => void, signal?: AbortSignal): void {
  const again = (): void => {
    changed();
    onPixelRatioChange(changed, signal);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', again, { once: true, signal });
}
