// Which TypeScript is the twin of each block of SOLIT.BAS, in the order of the listing.
// A block starts at the line that holds its text, with the comment above it, and runs to the next block.
import type { Grade } from '../src/listing/blocks.ts';

interface Twin {
  readonly file: string;
  readonly text: string;
  /** How many lines it takes, where it does not run to the next twin or to the end of its function. */
  readonly lines?: number;
  readonly why: string;
}

/** A plain string is a twin of the same shape, in the routine's own file. */
export type Entry = readonly [grade: Grade, basic: string, twin: string | Twin];

function elsewhere(file: string, why: string): (text: string, lines?: number) => Twin {
  return (text, lines) => ({ file: `src/${file}.ts`, text, lines, why });
}

const loop = 'A page cannot wait in a loop, so the shell calls the pieces of the main program.';
const told = elsewhere(
  'shell/actions/play',
  'The port has its own sounds and status line, which the shell sees to.',
);
const made = elsewhere(
  'solit/around/book-rules',
  'The mirror names a move and the session makes it, so that it can be taken back.',
);
const ended = elsewhere(
  'shell/actions/moves',
  'The session counts the moves, and the shell draws after each.',
);
const art = elsewhere(
  'table/art',
  'TypeScript can hold the glyphs themselves, so it needs no DATA and no stand-ins.',
);
const hardware = (file: string, text: string, lines?: number): Twin =>
  elsewhere(file, 'A browser has other hardware.')(text, lines);
const noted = (file: string, text: string, why: string, lines = 1): Twin => elsewhere(file, why)(text, lines);

export const BLOCK_MAP: readonly (readonly [routine: string, file: string, entries: readonly Entry[]])[] = [
  [
    'declarations',
    'table/stacks',
    [
      [
        'ours',
        'DECLARE SUB OpenScreen',
        noted('solit/main', 'import type { TextScreen }', 'TypeScript imports what BASIC declares.', 5),
      ],
      [
        'ours',
        'CONST SCREENROWS',
        noted(
          'solit/around/book-layout',
          'export function bookLayout',
          'The port can change its lines while it runs.',
        ),
      ],
      ['printed', 'CONST PLACE', noted('table/cards', 'export const PLACE', 'Both games use it.')],
      [
        'ours',
        'CONST BLACK',
        noted('pc/palette', 'export const BLACK', 'The colours belong to the screen.', 13),
      ],
      ['ours', 'CONST PICKED', noted('pc/speaker', 'export type Tune', 'A tune goes by its name.')],
      ['printed', 'DIM SHARED stacks', 'readonly stacks'],
      ['printed', 'DIM SHARED ptrs', 'readonly ptrs'],
      [
        'ours',
        'DIM pack%',
        noted('solit/layout', 'export interface Geometry', 'Each module holds its own arrays.', 6),
      ],
    ],
  ],
  [
    'main',
    'solit/main',
    [
      ['ours', 'main:', elsewhere('shell/index', loop)('export function openShell')],
      ['ours', 'GOSUB shuffle', 'export function newgame'],
      ['ours', 'source% = 0: moves& = 0', noted('session/session', 'export function openSession', loop, 4)],
      [
        'ours',
        'dealing% = 1: GOSUB layout',
        noted('shell/actions/animation', 'export function dealing', loop, 10),
      ],
      ['ours', 'GOSUB statusline', elsewhere('web/main', loop)('const update: Update')],
      ['ours', 'GOSUB findcard', noted('session/session', 'export function clickCell', loop, 5)],
      ['ours', 'GOSUB checkwin', noted('solit/main', 'export function showtable', loop, 5)],
      ['ours', 'advice$ = "You have won', noted('shell/actions/moves', "if (status === 'won') {", loop, 3)],
    ],
  ],
  ['checkwin', 'solit/main', [['inferred', 'checkwin:', 'export function checkwin']]],
  [
    'shuffle',
    'solit/deal',
    [
      ['ours', 'shuffle:', 'export function shuffle'],
      ['ours', 'FOR ic% = 1 TO 52', 'for (let ic = 1; ic <= 52'],
      ['ours', 'FOR ic% = 52 TO 2', 'for (let ic = 52'],
    ],
  ],
  [
    'deal',
    'solit/deal',
    [
      ['ours', 'deal:', 'export function deal'],
      ['ours', 'FOR ist% = 1 TO 7', 'for (let ist = 1; ist <= 7'],
      ['ours', 'FOR ist% = 8 TO 12', 'for (let ist = 8'],
      ['ours', 'FOR jst% = 1 TO 24', 'for (let jst = 1; jst <= 24'],
    ],
  ],
  [
    'layout',
    'solit/layout',
    [
      ['ours', 'layout:', 'export function layout'],
      ['printed', 'FOR ist% = 1 TO 13', 'for (let ist = 1; ist <= 13'],
      ['printed', 'CASE 1 TO 7', 'case ist >= 1'],
      ['printed', 'CASE 8', 'case ist === 8'],
      ['printed', 'CASE 9 TO 12', 'case ist >= 9'],
      ['printed', 'CASE 13', 'case ist === 13'],
      ['ours', 'GOSUB fitrow', 'row = fitrow('],
      ['printed', 'last% = ptrs(ist%)', 'const last = ptrs[ist]'],
      ['printed', 'IF ist% <= 7 THEN', 'if (ist <= 7) {'],
      ['printed', 'card% = stacks(ist%, last%)', 'card = stacks[ist][last]'],
      ['ours', 'IF dealing% = 1', 'if (ist === shown)'],
    ],
  ],
  ['fitrow', 'solit/layout', [['ours', 'fitrow:', 'function fitrow']]],
  [
    'whereis',
    'solit/layout',
    [
      ['inferred', 'whereis:', 'export function whereis'],
      ['inferred', 'IF ist% <= 7 THEN', 'if (ist <= 7) {'],
    ],
  ],
  [
    'findcard',
    'solit/layout',
    [
      ['ours', 'findcard:', 'export function findcard'],
      ['ours', 'FOR ist% = 1 TO 13', 'for (let ist = 1; ist <= 13'],
      ['ours', 'IF down% >= 0', 'if (down >= 0'],
      ['ours', 'ELSEIF down% < 0', 'else if (down < 0'],
    ],
  ],
  [
    'takeclick',
    'solit/click',
    [
      ['printed', 'takeclick:', 'export function takeclick'],
      ['printed', 'ELSEIF hit% = source%', 'else if (hit === source'],
      [
        'printed',
        'marker$ = " "',
        noted(
          'session/session',
          "outcome.kind === 'cancel') session.source",
          'The session holds the source, and the marker is drawn from that.',
        ),
      ],
      ['ours', 'Tone PICKED', told("sound(shell, outcome.kind === 'refusal'", 2)],
      ['printed', 'ELSE', '} else {'],
      ['printed', 'IF reason$ = "" THEN', 'if (reason === null)'],
      ['ours', 'tune% = MOVED', told('endMove(shell, position)', 1)],
      ['ours', 'ELSE', told("if (outcome.kind === 'refusal') {", 3)],
    ],
  ],
  [
    'picksource',
    'solit/click',
    [
      ['ours', 'picksource:', 'function picksource'],
      ['printed', 'IF ptrs(13) > 0', 'let source: number'],
      [
        'printed',
        'IF count% > 0',
        noted('solit/click', 'if (count > 0)', 'The mirror names a move and the session makes it.'),
      ],
      ['printed', 'ELSEIF hitcard% > 0', 'else if (hitcard > 0)'],
      ['printed', 'source% = hit%', 'const [source, sourcecard]'],
      [
        'ours',
        'marker$ = CHR$(16)',
        noted('shell/view/table', 'if (source) drawmarker', 'The marker is drawn from the source.'),
      ],
      ['ours', 'advice$ = "Click a receiver', told("tell(shell, say('picked'", 1)],
      [
        'printed',
        'ELSE',
        noted('solit/click', '// Rule 5', 'The mirror names a move and the session makes it.', 3),
      ],
      ['ours', 'tune% = TURNED', made('function apply')],
    ],
  ],
  [
    'checkmove',
    'solit/rules',
    [
      ['ours', 'checkmove:', 'export function checkmove'],
      ['ours', 'IF dest% = source%', 'if (dest === source)'],
      ['printed', 'ELSEIF dest% >= 9', 'else if (dest >= 9'],
      ['printed', 'ELSEIF count% > 1', 'else if (count > 1)'],
      ['printed', 'ELSEIF top% = 0', 'else if (top === 0)'],
      ['printed', 'ELSEIF card% <> top% + 1', 'else if (card !== top + 1'],
      ['printed', 'ELSEIF dest% <= 7', 'else if (dest <= 7)'],
      ['printed', 'IF top% = 0', 'if (top === 0)'],
      ['inferred', 'ELSEIF top% < 0', 'else if (top < 0)'],
      ['printed', 'ELSEIF rank% <>', 'else if (rank !== (top'],
      ['printed', 'ELSEIF (card% - 1)', 'else if (Math.floor'],
      ['inferred', '  ELSE', '  } else {'],
    ],
  ],
  ['turncard', 'solit/rules', [['inferred', 'turncard:', 'export function turncard']]],
  ['turnstock', 'solit/rules', [['inferred', 'turnstock:', 'export function turnstock']]],
  [
    'movecards',
    'table/stacks',
    [
      ['inferred', 'movecards:', 'export function movecards'],
      ['inferred', 'ptrs(source%) = ptrs(source%) - count%', 'ptrs[source] = ptrs[source] - count'],
    ],
  ],
  ['endmove', 'solit/main', [['ours', 'endmove:', ended('export function endMove')]]],
  [
    'drawcard',
    'table/drawcard',
    [
      ['printed', 'drawcard:', 'export function drawcard'],
      ['ours', 'IF card% = PLACE', 'if (card === PLACE)'],
      ['ours', 'ELSEIF card% < 0', 'else if (card < 0)'],
      ['ours', '  ELSE', '  } else {'],
      ['ours', 'index$ = rankname$', 'const index = rankname'],
      ['ours', 'margin% =', 'const margin'],
    ],
  ],
  ['drawframe', 'table/drawcard', [['ours', 'drawframe:', 'export function drawframe']]],
  [
    'drawmarker',
    'table/marker',
    [
      [
        'ours',
        'drawmarker:',
        elsewhere(
          'table/marker',
          'Both games use it, so it is given its cell. It is never rubbed out, because the table is drawn anew.',
        )('export function drawmarker'),
      ],
    ],
  ],
  ['celebrate', 'table/celebrate', [['ours', 'celebrate:', 'export function celebrate']]],
  [
    'statusline',
    'solit/main',
    [
      [
        'ours',
        'statusline:',
        elsewhere('shell/view/menu-bar', 'The port has its own menu bar.')('function printBar'),
      ],
      [
        'ours',
        'tally$ =',
        elsewhere(
          'shell/view/status-line',
          'The port has its own status line.',
        )('export function drawStatusLine'),
      ],
    ],
  ],
  [
    'readart',
    'table/art',
    [
      [
        'inferred',
        'readart:',
        noted('solit/around/book-layout', 'const cardrows', 'The height of a card belongs to the layout.'),
      ],
      ['ours', 'frame$(1, 1) =', art('export const frame', 5)],
      ['ours', 'weave$ =', art('export const lattice', 1)],
      ['ours', 'ik% = 0', art('export function readart')],
      ['ours', 'DATA "A"', art('const PIPS')],
      [
        'ours',
        'DATA 9',
        elsewhere('table/celebrate', 'TypeScript can hold the glyphs themselves.')('const CUP', 11),
      ],
    ],
  ],
  [
    'OpenScreen',
    'pc/screen',
    [
      ['ours', 'SUB OpenScreen', hardware('pc/screen', 'export function openScreen')],
      ['ours', 'PALETTE 2, 16', hardware('pc/palette', 'const PALETTE_CHANGES', 1)],
      ['ours', 'ax% = 0: Mouse', hardware('web/pointer', 'export function waitClick', 1)],
    ],
  ],
  [
    'ShowScreen',
    'web/display',
    [['ours', 'SUB ShowScreen', hardware('web/display', 'export function showScreen')]],
  ],
  [
    'Pause',
    'shell/actions/animation',
    [['ours', 'SUB Pause', hardware('shell/actions/animation', 'export function dealing')]],
  ],
  ['Tone', 'pc/speaker', [['ours', 'SUB Tone', hardware('pc/speaker', 'const TUNES')]]],
  [
    'AskDeal',
    'web/host',
    [['ours', 'FUNCTION AskDeal', hardware('shell/panels/deal-question', 'export function dealDialog')]],
  ],
  [
    'WaitClick',
    'web/pointer',
    [
      ['printed', 'SUB WaitClick', hardware('web/pointer', 'export function waitClick', 1)],
      ['ours', 'Mouse 1, 0, 0, 0', hardware('web/pointer', 'export function waitClick')],
    ],
  ],
  ['Mouse', 'web/display', [['ours', 'SUB Mouse', hardware('web/display', 'export function cellUnder')]]],
];
