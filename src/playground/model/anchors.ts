export function placeAnchor(_point: unknown): void {}
