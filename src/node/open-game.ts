import { PARTS } from './parts.ts';
import { type GameOptions, openRequest, requestOf, type Solitaire } from './solitaire.ts';

export function openGame({ language, ...options }: GameOptions = {}): Solitaire {
  return openRequest(PARTS, requestOf({ ...options }), language);
}
