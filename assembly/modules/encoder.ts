export { changedBounds, cutChanges } from '../changes';
export { lzw } from '../lzw';
