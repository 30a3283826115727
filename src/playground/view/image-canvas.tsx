import type { CSSProperties, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export function ImageCanvas({ image, style }: { image: ImageData; style?: CSSProperties }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext('2d')?.putImageData(image, 0, 0), [image]);
  return <canvas ref={canvas} class="image" width={image.width} height={image.height} style={style} />;
}
