// What every picture needs: the compositor, color matching, and slots to RGBA.

export { blend, choose } from '../blend';
export { match } from '../match';
export { pairColors, toRgba, toRgbaByPairs } from '../rgba';
