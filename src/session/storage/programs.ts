import { countIn, type Stored, textIn } from './fields.ts';
import type { EntryKind } from './vault.ts';

/** BASIC programs that the player has edited or opened in the Listing view. */
export const PROGRAMS: EntryKind = { prefix: 'solit/program/', migrations: [] };

export type SavedProgram = {
  readonly name: string;
  readonly text: string;
  readonly codePage: number;
  readonly touched: number;
};

export function parseProgram(data: Stored): SavedProgram {
  return {
    name: textIn(data.name),
    text: textIn(data.text),
    codePage: countIn(data.codePage),
    touched: countIn(data.touched),
  };
}
