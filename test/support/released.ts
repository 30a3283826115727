// Measures what a key of a scene does, in terms that outlast a better drawing.

export type Figures = Record<string, number>;

function framesOf(loop): Uint32Array[] {
  const target = { width: loop.width, height: loop.height, data: new Uint8Array(loop.width * loop.height) };
  return Array.from({ length: loop.frames }, (_, frame) => {
    loop.draw(frame, target);
    return new Uint32Array(target.data).map((slot) => loop.palette[slot]);
  });
}

/** Size, times, tags and plays, as JSON has them. */
export const factsOf = ({ width, height, durations, tags, plays }) =>
  JSON.parse(JSON.stringify({ width, height, durations, tags, plays }));

/** How much of `loop` differs from the first frame of `bare`, and where, when and in what color it does on average. */
export function figuresOf(loop, bare): Figures {
  const [under] = framesOf(bare);
  const sums = { x: 0, y: 0, time: 0, red: 0, green: 0, blue: 0, alpha: 0 };
  let count = 0;
  for (const [frame, colors] of framesOf(loop).entries())
    for (let i = 0; i < colors.length; i++) {
      const color = colors[i];
      if (color === under[i]) continue;
      count++;
      sums.x += i % loop.width;
      sums.y += Math.floor(i / loop.width);
      sums.time += (100 * frame) / loop.frames;
      sums.red += color & 255;
      sums.green += (color >>> 8) & 255;
      sums.blue += (color >>> 16) & 255;
      sums.alpha += color >>> 24;
    }
  const means = Object.entries(sums).map(([name, sum]) => [name, sum / count]);
  return { area: count / loop.frames, ...Object.fromEntries(means) };
}

/** The scene less each key in turn, by that key's path. */
export function lessEachKey(scene): Map<string, object> {
  const less = (keys: object, key: string) => Object.fromEntries(Object.entries(keys).filter(([name]) => name !== key));
  const ofLayers = scene.layers.flatMap((layer, index) =>
    Object.keys(layer).map((key) => [
      `${index}.${key}`,
      { ...scene, layers: scene.layers.with(index, less(layer, key)) },
    ]),
  );
  return new Map([...Object.keys(scene).map((key) => [key, less(scene, key)]), ...ofLayers]);
}
