import { compareSides, type Side } from '../../listing/verdict.ts';
import { LINE_COUNTS, type Lines } from '../../pc/screen.ts';
import { type Phrase, say } from '../../words/phrase.ts';
import type { WordKey } from '../../words/table.ts';
import { type Display, openDisplay, showScreen } from '../display.ts';
import { element } from '../dom.ts';
import type { Labels } from './labels.ts';

const CELLS_NAMED = 8;

export function verdictOn(listing: Side, port: Side, isEnd: boolean): Phrase {
  const { compared, cells, stacks } = compareSides(listing, port);
  if (!isEnd) return say('midClick', compared - cells.length, compared);
  if (cells.length === 0) return say(stacks.length === 0 ? 'allAgree' : 'arraysDiffer', compared);
  const named = cells.slice(0, CELLS_NAMED).map(({ row, column }) => `${row},${column}`);
  return say(
    'someDiffer',
    compared - cells.length,
    compared,
    named.join(' ') + (cells.length > CELLS_NAMED ? ' ...' : ''),
  );
}

/** The listing's screen. On 43 lines the port's stands beside it, because the game itself keeps to 25. */
export function screens(labels: Labels): {
  root: HTMLElement;
  show(listing: Side | null, port: Side | null): void;
} {
  const figure = (key: WordKey, rows: Lines): { root: HTMLElement; display: Display } => {
    const holder = element('div', { class: 'monitor' });
    const root = element('figure', { hidden: '' }, element('figcaption', {}, labels.text(key)), holder);
    return { root, display: openDisplay(holder, rows) };
  };
  const listings = LINE_COUNTS.map((rows) => figure('listingScreen', rows));
  const port43 = figure('portScreen', 43);
  const figures = [...listings, port43];
  return {
    root: element('div', { class: 'screens' }, ...figures.map(({ root }) => root)),
    show(listing, port) {
      for (const shown of figures) {
        const screen = (shown === port43 ? port : listing)?.screen;
        shown.root.hidden = screen?.rows !== shown.display.shown.rows;
        if (screen && !shown.root.hidden) showScreen(shown.display, screen);
      }
    },
  };
}
