// The aces and courts of the fine cards.
import { BLACK, BLUE, BROWN, DARK_GREY, FELT, GOLD, GREY, RED, WHITE } from '../../pc/palette.ts';
import type { DeckName } from '../decks.ts';

/** Glyphs, with `*` for the suit's sign; a letter for each one's ink; and for its paper. `s` is the suit's colour. */
export type Picture = readonly (readonly [glyphs: string, inks?: string, papers?: string])[];

export const COLOURS: Readonly<Record<string, number>> = {
  k: BLACK,
  b: BLUE,
  f: FELT,
  r: RED,
  l: GREY,
  n: BROWN,
  d: DARK_GREY,
  g: GOLD,
  '.': WHITE,
};

/** For 25 lines, for 43, and for the tall table. */
export type CardSize = 'medium' | 'large' | 'small';

interface Pictures {
  /** In the order of the suits. */
  readonly aces: readonly Picture[];
  readonly courts: readonly Picture[];
}

const FRENCH_MEDIUM: Pictures = {
  aces: [
    [['▄█▄█▄'], ['▀███▀'], ['  ▀  ']],
    [[' ▄█▄ '], ['▀███▀'], ['  ▀  ']],
    [[' ▐█▌ '], ['██▄██'], [' ▄█▄ ']],
    [[' ▄█▄ '], ['█████'], [' ▄█▄ ']],
  ],
  courts: [
    [
      ['▄███/', 'ssssg'],
      ['▐•.•▌', 'gkkkg'],
      ['▄\\*/▄', 's...s', '.sss.'],
    ],
    [
      ['▄♦♦♦▄', 'ngggn', '.nnn.'],
      ['█•.•█', 'nkkkn'],
      ['▀▄♥▄▀', 'nsrsn', 's...s'],
    ],
    [
      ['█▄█▄█', 'ggggg'],
      ['▐•.•▌', 'dkkkd'],
      ['█▀█▀█', 'sllls', '.sss.'],
    ],
  ],
};

const FRENCH_LARGE: Pictures = {
  aces: [
    [[''], ['▄█ █▄'], ['█████'], ['▀███▀'], [' ▀█▀ ']],
    [['  ▄  '], [' ▄█▄ '], ['▄███▄'], ['▀███▀'], [' ▀█▀ '], ['  ▀  ']],
    [[' ▄▄▄ '], [' ███ '], ['▄▄█▄▄'], ['██▀██'], ['▀ █ ▀'], [' ▀▀▀ ']],
    [['  ▄  '], [' ▄█▄ '], ['▄███▄'], ['█████'], ['▀ █ ▀'], [' ▀▀▀ ']],
  ],
  courts: [
    [
      [' ▄▄ /', 'ssssg'],
      ['████▄', 'sssss'],
      ['▐• •▌', 'gkkkg'],
      [' \\-/ ', 'ddrdd'],
      ['▄\\ /▄', 's...s', '.sss.'],
      ['█ * █', 's...s', '.sss.'],
    ],
    [
      [' ♦♦♦ ', 'ggggg'],
      ['▄███▄', 'nnnnn'],
      ['█• •█', 'nkkkn'],
      ['█ ♥ █', 'nrrrn'],
      ['▀▄▄▄▀', 'nsssn', 's...s'],
      ['█ * █', 's...s', '.sss.'],
    ],
    [
      ['▄ ▄ ▄', 'ggggg'],
      ['██♦██', 'ggggg', '..r..'],
      ['▐• •▌', 'dkkkd'],
      ['▐▄═▄▌', 'dlrld'],
      ['▄▀█▀▄', 'sllls', '.sss.'],
      ['║ * ║', 'g...g', 'sssss'],
    ],
  ],
};

/** Three columns are too few for blocks, so these are drawn with the font's own signs. */
const FRAMED_ACE: Picture = [
  ['╔═╗', 'ggg'],
  ['║*║', 'gsg'],
  ['╚═╝', 'ggg'],
];

const SMALL_JACK: Picture = [
  ['▄▄/', 'ssg'],
  ['▐☺│', 'gkd'],
  ['\\ /', '...', 'sss'],
  ['▌*▐', '...', 'sss'],
];

const SMALL_KING: Picture = [
  ['╚╩╝', 'ggg'],
  ['(☺)', 'dkd'],
  ['▀▼▀', '...', 'sss'],
  ['║*║', 'g.g', 'sss'],
];

const FRENCH_SMALL: Pictures = {
  aces: [FRAMED_ACE, FRAMED_ACE, FRAMED_ACE, FRAMED_ACE],
  courts: [
    SMALL_JACK,
    [
      ['\\♦/', 'ggg'],
      ['{☺}', 'nkn'],
      ['▌·▐', '.g.', 'sss'],
      ['/*\\', 'g.g', 'sss'],
    ],
    SMALL_KING,
  ],
};

const SPANISH_MEDIUM: Pictures = {
  aces: [
    [
      ['▄███▄', 'ggggg'],
      ['█ * █', 'ggggg', '.nnn.'],
      ['▀███▀', 'ggggg'],
    ],
    [['█████'], [' ▀█▀ '], [' ▄█▄ ', 'ggggg']],
    [['  ▲  '], ['  █  '], [' ▀█▀ ', 'ggggg']],
    [['  ▄█▌'], [' ▐█▀ '], ['▐▀   ', 'nnnnn']],
  ],
  courts: [
    [
      ['▄███*', 'sssss'],
      ['▐•.•│', 'gkkkd'],
      ['▄\\ /┘', 's...d', '.sss.'],
    ],
    [
      [' ▄█▄ ', 'ssssd'],
      ['▄█•█▌', 'ss.sd', '..s..'],
      ['▀ ▄█▌', 'ssssd'],
    ],
    FRENCH_MEDIUM.courts[2],
  ],
};

const SPANISH_SMALL: Pictures = {
  aces: FRENCH_SMALL.aces,
  courts: [
    SMALL_JACK,
    [
      [' ☺│', 'kkd'],
      ['▲*│', 'n.d', '.s.'],
      ['▀██', 'nnn'],
      [' ╝╚', 'nnn'],
    ],
    SMALL_KING,
  ],
};

export function picturesOf(deck: DeckName, size: CardSize): Pictures {
  if (deck === 'spanish') return size === 'small' ? SPANISH_SMALL : SPANISH_MEDIUM;
  return { small: FRENCH_SMALL, medium: FRENCH_MEDIUM, large: FRENCH_LARGE }[size];
}

/** Three lines for each rank from the two. No two pips touch. */
export const PIPS: readonly (readonly string[])[] = [
  ['*', '', '*'],
  ['*', '*', '*'],
  ['*   *', '', '*   *'],
  ['*   *', '*', '*   *'],
  ['*   *', '*   *', '*   *'],
  ['*   *', '* * *', '*   *'],
  ['* * *', '* *', '* * *'],
  ['* * *', '* * *', '* * *'],
  ['* * *', '* * * *', '* * *'],
];

/** The same for the tall table, in four lines. */
export const NARROW_PIPS: readonly (readonly string[])[] = [
  ['*', '', '*'],
  ['*', '*', '*'],
  ['* *', '', '* *'],
  ['* *', '*', '* *'],
  ['* *', '* *', '* *'],
  ['* *', '*', '* *', '* *'],
  ['* *', '* *', '* *', '* *'],
  ['* *', '***', '* *', '* *'],
  ['* *', '***', '***', '* *'],
];
