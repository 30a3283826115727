declare module 'gifenc' {
  interface Encoder {
    writeFrame(
      slots: Uint8Array,
      width: number,
      height: number,
      options: {
        palette?: number[][];
        delay: number;
        dispose?: number;
        transparent?: boolean;
        transparentIndex?: number;
      },
    ): void;
    finish(): void;
    bytes(): Uint8Array;
  }
  const gifenc: { GIFEncoder(): Encoder };
  export default gifenc;
}
