// What the game reads of a Tiled map. The page's address says which: the town, or `#shore`.

export interface Point {
  x: number;
  y: number;
}

export interface Place extends Point {
  name: string;
  width: number;
  height: number;
}

export interface TiledMap {
  width: number;
  height: number;
  layers: { name: string; data?: number[]; objects?: Place[] }[];
}

export const TILE = 16;
export const LEVEL = location.hash === '#shore' ? 'shore' : 'town';
export const IS_SIDE_VIEW = LEVEL === 'shore';
/** The pictures behind the shore, and how fast each scrolls. */
export const BACKDROPS = IS_SIDE_VIEW ? Object.entries({ sky: 0, clouds: 0.1, mountains: 0.2, forest: 0.5 }) : [];
export const FOG = { x: 0, y: 130, width: 960, height: 60 };

/** `angle` is in degrees, clockwise from up. */
export const moved = ({ x, y }: Point, angle: number, distance: number): Point => ({
  x: x + distance * Math.sin((angle * Math.PI) / 180),
  y: y - distance * Math.cos((angle * Math.PI) / 180),
});

export const objectsOf = ({ layers }: TiledMap, layer: string): Place[] =>
  layers.find(({ name }) => name === layer)?.objects ?? [];

export const placesOf = (map: TiledMap, name: string): Point[] =>
  objectsOf(map, 'Places').flatMap((place) => (place.name === name ? { x: place.x, y: place.y } : []));

/** Pixels on the screen to one of the art: enough for the level to fill any window. */
export const zoomFor = (map: TiledMap, width: number, height: number): number =>
  Math.ceil(Math.max(width / 560, height / (map.height * TILE), Math.min(width, height) / 240));

/** The view's top left corner, which keeps to the level. */
export function cornerFor(map: TiledMap, { x, y }: Point, width: number, height: number): Point {
  const within = (middle: number, view: number, level: number): number =>
    Math.max(0, Math.min(level * TILE - view, middle - view / 2));
  return { x: within(x, width, map.width), y: within(y - (IS_SIDE_VIEW ? 32 : 16), height, map.height) };
}
