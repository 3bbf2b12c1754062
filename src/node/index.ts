export { InputError } from '../input/error.ts';
export type { SearchOptions, Verdict } from '../solver/verdict.ts';
export type { Answer, GameOptions, GameState, ScreenCell, Solitaire } from './solitaire.ts';
export { openGame } from './solitaire.ts';
