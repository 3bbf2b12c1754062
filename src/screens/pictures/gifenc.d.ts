// The part of gifenc that we use. The package has no types, and Node cannot find the names in its main file.
declare module 'gifenc/dist/gifenc.esm.js' {
  interface FrameOptions {
    /** The first frame's is that of the whole file. */
    palette?: readonly (readonly number[])[];
    colorDepth: number;
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  export function GIFEncoder(): {
    writeFrame(dots: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
