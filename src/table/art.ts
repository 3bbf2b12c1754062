import { BLACK, BLUE, BROWN, DARK_GREY, GOLD, RED, WHITE } from '../pc/palette.ts';
import { type Deck, type DeckName, FRENCH } from './decks.ts';

/** A piece of a picture of 5 columns by 3 lines. A `*` in the text is the suit's sign. */
type Stroke = readonly [line: number, indent: number, ink: number, paper: number, text: string];

/** As an ink or a paper: the colour of the suit. */
const SUIT = 16;

/** The listing's arrays of pictures, counted from 1. */
export interface Art {
  readonly rankname: readonly string[];
  /** The strokes of a rank are those after the rank before, up to this one. */
  readonly laststroke: readonly number[];
  /** `stroke[ik][1]` is the line, `[2]` the indent, `[3]` the ink and `[4]` the paper. */
  readonly stroke: readonly (readonly number[])[];
  /** `art[ik][suit]` is the text of a stroke. */
  readonly art: readonly (readonly string[])[];
}

/** `frame[style][1]` is the top line, `[2]` the sides and `[3]` the bottom line. */
export const frame: readonly (readonly string[])[] = [
  [],
  ['', '┌─────┐', '│     │', '└─────┘'],
  ['', '╔═════╗', '║     ║', '╚═════╝'],
  // La pinta of the Spanish deck. Beside the index only the gap after a hyphen has room.
  ['', '┌────-┐', '│     │', '└── ──┘'],
  ['', '┌───--┐', '│     │', '└─ ─ ─┘'],
  ['', '┌──---┐', '│     │', '└ ─ ─ ┘'],
];

export const lattice: readonly string[] = ['░♦░♦░', '♦░♦░♦'];

const PIPS = [
  ['     ', '  *  ', '     '],
  ['  *  ', '     ', '  *  '],
  ['  *  ', '  *  ', '  *  '],
  [' * * ', '     ', ' * * '],
  [' * * ', '  *  ', ' * * '],
  [' * * ', ' * * ', ' * * '],
  [' * * ', '* * *', ' * * '],
  ['* * *', ' * * ', '* * *'],
  ['* * *', '* * *', '* * *'],
  ['* * *', '** **', '* * *'],
];

const JACK: Stroke[] = [
  [1, 0, DARK_GREY, WHITE, '↑'],
  [1, 1, BLUE, WHITE, '▄▄▄'],
  [1, 4, RED, WHITE, '/'],
  [2, 0, DARK_GREY, WHITE, '│'],
  [2, 2, BLACK, WHITE, '☺'],
  [3, 0, DARK_GREY, WHITE, '│'],
  [3, 1, WHITE, SUIT, ' * '],
];
const QUEEN: Stroke[] = [
  [1, 1, GOLD, WHITE, '\\♦/'],
  [2, 1, BROWN, WHITE, '( )'],
  [2, 2, BLACK, WHITE, '☺'],
  [3, 0, SUIT, WHITE, '▄█ █▄'],
  [3, 2, WHITE, SUIT, '*'],
];
const KING: Stroke[] = [
  [1, 1, GOLD, WHITE, '╚╩╝'],
  [2, 0, SUIT, WHITE, '▄▄ ▄▄'],
  [2, 2, BLACK, WHITE, '☺'],
  [3, 0, GOLD, SUIT, ' ║ ║ '],
  [3, 2, WHITE, SUIT, '*'],
];
const SOTA: Stroke[] = [
  [1, 2, BLACK, WHITE, '☺'],
  [1, 4, SUIT, WHITE, '*'],
  [2, 1, SUIT, WHITE, '/█─┘'],
  [3, 2, DARK_GREY, WHITE, '╨'],
];
const CABALLO: Stroke[] = [
  [1, 0, DARK_GREY, WHITE, '▄▄'],
  [1, 3, BLACK, WHITE, '☺'],
  [1, 4, SUIT, WHITE, '*'],
  [2, 1, DARK_GREY, WHITE, '█▄▄▄'],
  [2, 3, SUIT, WHITE, '█'],
  [3, 1, DARK_GREY, WHITE, '▌▀▀▐'],
];
const REY: Stroke[] = [
  [1, 1, GOLD, WHITE, '╚╩╝'],
  [2, 1, SUIT, WHITE, '▄ ▄*'],
  [2, 2, BLACK, WHITE, '☺'],
  [3, 0, SUIT, WHITE, '▐███▌'],
  [3, 2, GOLD, SUIT, '║'],
];
const COURTS: Record<DeckName, Stroke[][]> = { french: [JACK, QUEEN, KING], spanish: [SOTA, CABALLO, REY] };

export function readart(deck: Deck = FRENCH): Art {
  const pips = PIPS.slice(0, deck.ranks.length - 3).map((lines) =>
    lines.map((text, above): Stroke => [above + 1, 0, SUIT, WHITE, text]),
  );
  const laststroke = [0];
  const stroke: number[][] = [[]];
  const art: string[][] = [[]];
  for (const picture of [...pips, ...COURTS[deck.name]]) {
    for (const [ln, indent, ink, paper, sketch] of picture) {
      stroke.push([0, ln, indent, ink, paper]);
      art.push(deck.suits.map(({ sign }) => sketch.replaceAll('*', sign)));
    }
    laststroke.push(stroke.length - 1);
  }
  return { rankname: ['', ...deck.ranks], laststroke, stroke, art };
}
