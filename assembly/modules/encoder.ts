export { changedBounds, cutChanges, highest, markSlots } from '../changes';
export { lzw } from '../lzw';
