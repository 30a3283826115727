// What every picture needs: the compositor, color matching, and looking at slots.

export { blend, choose } from '../blend';
export { highest, markSlots } from '../changes';
export { match } from '../match';
export { pairColors, toRgba, toRgbaByPairs } from '../rgba';
