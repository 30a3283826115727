import { height, pointer, update, width } from './world.ts';

const canvas = Object.assign(document.createElement('canvas'), { width, height });
const context = canvas.getContext('2d') as CanvasRenderingContext2D;
const image = context.createImageData(width, height);
canvas.style.cssText = 'width: 100%; image-rendering: pixelated';
canvas.onpointermove = ({ offsetX, offsetY }) => {
  pointer.x = (offsetX * width) / canvas.clientWidth;
  pointer.y = (offsetY * height) / canvas.clientHeight;
};
document.body.append(canvas);

let last = 0;
requestAnimationFrame(function tick(now) {
  update(now - last, image.data);
  last = now;
  context.putImageData(image, 0, 0);
  requestAnimationFrame(tick);
});
