import type { Grade } from './routines.ts';

/** A run of text and its kind, such as `keyword`; empty for plain text. */
export type Token = readonly [kind: string, text: string];

export interface Code {
  readonly file: string;
  readonly first: number;
  readonly lines: readonly (readonly Token[])[];
}

/** A routine of the listing and the TypeScript of the same name, as the build found them. */
export interface Twins {
  readonly name: string;
  readonly grades: readonly Grade[];
  readonly basic: Code;
  readonly typescript: Code;
}
