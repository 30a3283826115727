import { Application, BufferImageSource, Sprite, Texture } from 'pixi.js';
import { height, pointer, update, width } from './world.ts';

const pixels = new Uint8Array(width * height * 4);
const source = new BufferImageSource({ resource: pixels, width, height, format: 'rgba8unorm', scaleMode: 'nearest' });
const app = new Application();

app.init({ width: width * 4, height: height * 4 }).then(() => {
  const view = app.stage.addChild(new Sprite({ texture: new Texture({ source }), scale: 4, eventMode: 'static' }));
  view.on('pointermove', (event) => view.toLocal(event.global, undefined, pointer));
  app.ticker.add(({ elapsedMS }) => {
    update(elapsedMS, pixels);
    source.update();
  });
  document.body.append(app.canvas);
});
