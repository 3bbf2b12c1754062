import { BLACK, BLUE, BROWN, DARK_GREY, GOLD, RED, WHITE } from '../pc/palette.ts';
import { cardCode } from './cards.ts';
import { cardSign, type Deck, type DeckName } from './decks.ts';

/** A piece of a picture of 5 columns by 3 lines. A `*` in the text is the suit's sign. */
export type Stroke = readonly [line: number, indent: number, ink: number, paper: number, text: string];

export interface Face {
  readonly index: string;
  readonly ink: number;
  readonly strokes: readonly Stroke[];
}

/** As an ink or a paper: the colour of the suit. */
const SUIT = 16;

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

/** The face of every card of a deck, by its code. */
export function readart(deck: Deck): Face[] {
  const pips = PIPS.slice(0, deck.ranks.length - 3).map((lines) =>
    lines.map((text, line): Stroke => [line + 1, 0, SUIT, WHITE, text]),
  );
  const pictures = [...pips, ...COURTS[deck.name]];
  const faces: Face[] = [];
  deck.suits.forEach(({ sign, ink: suitInk }, suit) => {
    const tint = (colour: number): number => (colour === SUIT ? suitInk : colour);
    pictures.forEach((picture, index) => {
      const card = cardCode(suit, index + 1);
      const strokes = picture.map(
        ([line, indent, ink, paper, text]): Stroke => [
          line,
          indent,
          tint(ink),
          tint(paper),
          text.replaceAll('*', sign),
        ],
      );
      faces[card] = { index: cardSign(deck, card), ink: suitInk, strokes };
    });
  });
  return faces;
}
