// Which TypeScript is the twin of each block of SOLIT.BAS, in the order of the listing.
// A block starts at the line that holds its text, with the comment above it, and runs to the next block.
import type { Grade } from '../src/listing/blocks.ts';

/** The files that follow the listing line by line. Only in these may the map name a piece of a line. */
type MirrorFile =
  | `solit/${'main' | 'deal' | 'layout' | 'click' | 'rules'}`
  | `table/${'stacks' | 'cards' | 'art' | 'drawcard' | 'marker' | 'celebrate'}`;

export interface Twin {
  /** From `src/`, without its ending. */
  readonly file: string;
  readonly text: string;
  /** How many lines it takes, where it does not run to the next twin or to the end of its function. */
  readonly lines?: number;
  /** Why it has another shape than its block. */
  readonly why: string | null;
}

/** A plain string is a twin of the same shape, in the routine's own file. */
type Entry = readonly [grade: Grade, basic: string, twin: string | Twin];

interface Routine {
  readonly name: string;
  /** Absent if every twin is elsewhere. */
  readonly file?: MirrorFile;
  readonly entries: readonly Entry[];
}

function mirrored(file: MirrorFile, text: string, why: string, lines?: number): Twin {
  return { file, text, why, lines };
}

/** Outside the mirror a twin is a whole exported function, so that its inside can change freely. */
function exported(file: string, name: string, why: string): Twin {
  return { file, text: `export function ${name}(`, why };
}

const NO_LOOP = 'A page cannot wait in a loop, so the shell calls the pieces of the main program.';
const NAMED_MOVE = 'The mirror names a move and the session makes it, so that it can be taken back.';
const OWN_GLYPHS = 'TypeScript can hold the glyphs themselves, so it needs no DATA and no stand-ins.';
const HARDWARE = 'A browser has other hardware.';

const ACT = exported(
  'shell/actions/play',
  'act',
  'The port has its own sounds and status line, which the shell sees to.',
);
const END_MOVE = exported(
  'shell/actions/moves',
  'endMove',
  'The session counts the moves, and the shell draws after each.',
);
const WAIT_CLICK = exported('web/page/pointer', 'waitClick', HARDWARE);

export const BLOCK_MAP: readonly Routine[] = [
  {
    name: 'declarations',
    file: 'table/stacks',
    entries: [
      [
        'ours',
        'DECLARE SUB OpenScreen',
        mirrored('solit/main', 'import type { TextScreen }', 'TypeScript imports what BASIC declares.', 5),
      ],
      [
        'ours',
        'CONST SCREENROWS',
        exported('solit/around/book-layout', 'bookLayout', 'The port can change its lines while it runs.'),
      ],
      ['printed', 'CONST PLACE', mirrored('table/cards', 'export const PLACE', 'Both games use it.', 1)],
      ['ours', 'CONST BLACK', exported('pc/screen', 'color', 'The colours belong to the screen.')],
      ['ours', 'CONST PICKED', exported('pc/speaker', 'tone', 'A tune goes by its name.')],
      ['printed', 'DIM SHARED stacks', 'readonly stacks'],
      ['printed', 'DIM SHARED ptrs', 'readonly ptrs'],
      [
        'ours',
        'DIM pack%',
        mirrored('solit/layout', 'export interface Geometry', 'Each module holds its own arrays.', 6),
      ],
    ],
  },
  {
    name: 'main',
    file: 'solit/main',
    entries: [
      ['ours', 'main:', exported('shell/index', 'openShell', NO_LOOP)],
      ['ours', 'GOSUB shuffle', 'export function newgame'],
      ['ours', 'source% = 0: moves& = 0', exported('session/play/session', 'openSession', NO_LOOP)],
      ['ours', 'dealing% = 1: GOSUB layout', exported('shell/actions/animation', 'dealing', NO_LOOP)],
      ['ours', 'GOSUB statusline', exported('shell/view/draw', 'drawShell', NO_LOOP)],
      ['ours', 'GOSUB findcard', exported('session/play/session', 'clickCell', NO_LOOP)],
      ['ours', 'GOSUB checkwin', mirrored('solit/main', 'export function showtable', NO_LOOP)],
      ['ours', 'advice$ = "You have won', exported('shell/actions/moves', 'endMove', NO_LOOP)],
    ],
  },
  {
    name: 'checkwin',
    file: 'solit/main',
    entries: [['inferred', 'checkwin:', 'export function checkwin']],
  },
  {
    name: 'shuffle',
    file: 'solit/deal',
    entries: [
      ['ours', 'shuffle:', 'export function shuffle'],
      ['ours', 'FOR ic% = 1 TO 52', 'for (let ic = 1; ic <= 52'],
      ['ours', 'FOR ic% = 52 TO 2', 'for (let ic = 52'],
    ],
  },
  {
    name: 'deal',
    file: 'solit/deal',
    entries: [
      ['ours', 'deal:', 'export function deal'],
      ['ours', 'FOR ist% = 1 TO 7', 'for (let ist = 1; ist <= 7'],
      ['ours', 'FOR ist% = 8 TO 12', 'for (let ist = 8'],
      ['ours', 'FOR jst% = 1 TO 24', 'for (let jst = 1; jst <= 24'],
    ],
  },
  {
    name: 'layout',
    file: 'solit/layout',
    entries: [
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
  },
  {
    name: 'fitrow',
    file: 'solit/layout',
    entries: [['ours', 'fitrow:', 'function fitrow']],
  },
  {
    name: 'whereis',
    file: 'solit/layout',
    entries: [
      ['inferred', 'whereis:', 'export function whereis'],
      ['inferred', 'IF ist% <= 7 THEN', 'if (ist <= 7) {'],
    ],
  },
  {
    name: 'findcard',
    file: 'solit/layout',
    entries: [
      ['ours', 'findcard:', 'export function findcard'],
      ['ours', 'FOR ist% = 1 TO 13', 'for (let ist = 1; ist <= 13'],
      ['ours', 'IF down% >= 0', 'if (down >= 0'],
      ['ours', 'ELSEIF down% < 0', 'else if (down < 0'],
    ],
  },
  {
    name: 'takeclick',
    file: 'solit/click',
    entries: [
      ['printed', 'takeclick:', 'export function takeclick'],
      ['printed', 'ELSEIF hit% = source%', 'else if (hit === source'],
      [
        'printed',
        'marker$ = " "',
        exported(
          'session/play/session',
          'carryOut',
          'The session holds the source, and the marker is drawn from that.',
        ),
      ],
      ['ours', 'Tone PICKED', ACT],
      ['printed', 'ELSE', '} else {'],
      ['printed', 'IF reason$ = "" THEN', 'if (reason === null)'],
      ['ours', 'tune% = MOVED', ACT],
      ['ours', 'ELSE', ACT],
    ],
  },
  {
    name: 'picksource',
    file: 'solit/click',
    entries: [
      ['ours', 'picksource:', 'function picksource'],
      ['printed', 'IF ptrs(13) > 0', 'let source: number'],
      ['printed', 'IF count% > 0', mirrored('solit/click', 'if (count > 0)', NAMED_MOVE, 1)],
      ['printed', 'ELSEIF hitcard% > 0', 'else if (hitcard > 0)'],
      ['printed', 'source% = hit%', 'const [source, sourcecard]'],
      [
        'ours',
        'marker$ = CHR$(16)',
        exported('shell/view/table', 'drawTable', 'The marker is drawn from the source.'),
      ],
      ['ours', 'advice$ = "Click a receiver', ACT],
      ['printed', 'ELSE', mirrored('solit/click', '// Rule 5', NAMED_MOVE, 3)],
      ['ours', 'tune% = TURNED', END_MOVE],
    ],
  },
  {
    name: 'checkmove',
    file: 'solit/rules',
    entries: [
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
  },
  {
    name: 'turncard',
    file: 'solit/rules',
    entries: [['inferred', 'turncard:', 'export function turncard']],
  },
  {
    name: 'turnstock',
    file: 'solit/rules',
    entries: [['inferred', 'turnstock:', 'export function turnstock']],
  },
  {
    name: 'movecards',
    file: 'table/stacks',
    entries: [
      ['inferred', 'movecards:', 'export function movecards'],
      ['inferred', 'ptrs(source%) = ptrs(source%) - count%', 'ptrs[source] = ptrs[source] - count'],
    ],
  },
  {
    name: 'endmove',
    entries: [['ours', 'endmove:', END_MOVE]],
  },
  {
    name: 'drawcard',
    file: 'table/drawcard',
    entries: [
      ['printed', 'drawcard:', 'export function drawcard'],
      ['ours', 'IF card% = PLACE', 'if (card === PLACE)'],
      ['ours', 'ELSEIF card% < 0', 'else if (card < 0)'],
      ['ours', '  ELSE', '  } else {'],
      ['ours', 'index$ = rankname$', 'const index = rankname'],
      ['ours', 'margin% =', 'const margin'],
    ],
  },
  {
    name: 'drawframe',
    file: 'table/drawcard',
    entries: [['ours', 'drawframe:', 'export function drawframe']],
  },
  {
    name: 'drawmarker',
    entries: [
      [
        'ours',
        'drawmarker:',
        mirrored(
          'table/marker',
          'export function drawmarker',
          'Both games use it, so it is given its cell. It is never rubbed out, because the table is drawn anew.',
        ),
      ],
    ],
  },
  {
    name: 'celebrate',
    file: 'table/celebrate',
    entries: [['ours', 'celebrate:', 'export function celebrate']],
  },
  {
    name: 'statusline',
    entries: [
      [
        'ours',
        'statusline:',
        exported('shell/view/menu-bar', 'drawMenuBar', 'The port has its own menu bar.'),
      ],
      [
        'ours',
        'tally$ =',
        exported('shell/view/status-line', 'drawStatusLine', 'The port has its own status line.'),
      ],
    ],
  },
  {
    name: 'readart',
    entries: [
      [
        'inferred',
        'readart:',
        exported('solit/around/book-layout', 'bookLayout', 'The height of a card belongs to the layout.'),
      ],
      ['ours', 'frame$(1, 1) =', mirrored('table/art', 'export const frame', OWN_GLYPHS, 5)],
      ['ours', 'weave$ =', mirrored('table/art', 'export const lattice', OWN_GLYPHS, 1)],
      ['ours', 'ik% = 0', mirrored('table/art', 'export function readart', OWN_GLYPHS)],
      ['ours', 'DATA "A"', mirrored('table/art', 'const PIPS', OWN_GLYPHS)],
      ['ours', 'DATA 9', mirrored('table/celebrate', 'const CUP', OWN_GLYPHS, 11)],
    ],
  },
  {
    name: 'OpenScreen',
    entries: [
      ['ours', 'SUB OpenScreen', exported('pc/screen', 'openScreen', HARDWARE)],
      ['ours', 'PALETTE 2, 16', exported('pc/palette', 'egaColour', HARDWARE)],
      ['ours', 'ax% = 0: Mouse', WAIT_CLICK],
    ],
  },
  {
    name: 'ShowScreen',
    entries: [['ours', 'SUB ShowScreen', exported('web/page/display', 'showScreen', HARDWARE)]],
  },
  {
    name: 'Pause',
    entries: [['ours', 'SUB Pause', exported('shell/actions/animation', 'dealing', HARDWARE)]],
  },
  {
    name: 'Tone',
    entries: [['ours', 'SUB Tone', exported('pc/speaker', 'tone', HARDWARE)]],
  },
  {
    name: 'AskDeal',
    entries: [['ours', 'FUNCTION AskDeal', exported('shell/panels/deal-question', 'dealDialog', HARDWARE)]],
  },
  {
    name: 'WaitClick',
    entries: [
      ['printed', 'SUB WaitClick', WAIT_CLICK],
      ['ours', 'Mouse 1, 0, 0, 0', WAIT_CLICK],
    ],
  },
  {
    name: 'Mouse',
    entries: [['ours', 'SUB Mouse', exported('web/page/display', 'cellUnder', HARDWARE)]],
  },
];
