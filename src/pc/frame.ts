import type { Screen } from './screen.ts';

/** One screen of a game or a run. */
export interface Frame {
  readonly screen: Screen;
  /** The move or the input that led to it. */
  readonly label: string;
  /** How long an animation shows it, where that is not the usual time. */
  readonly milliseconds?: number;
}

/** That many take 40 MB. */
export const MOST_FRAMES = 10_000;
