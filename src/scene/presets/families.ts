/** In the order in which they are listed. Any other family comes after these. */
export const FAMILIES = [
  'flames',
  'jets',
  'explosions',
  'smoke',
  'slashes',
  'rings',
  'stars',
  'bolts',
  'magic',
  'sprites',
];
