// The web component takes only the drawing kernels, since it encodes nothing.

export { changedBounds, cutChanges } from './changes';
export * from './drawing';
export { lzw } from './lzw';
