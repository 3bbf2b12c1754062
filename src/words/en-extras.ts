// The words of the parts that the page loads later.

/** The help pages, the statistics and imports. */
const EXTRA_DIALOGS = {
  resetQuestion: 'Erase all statistics and the Vegas total? This cannot be undone. Your games stay.',
  savedGame: '{0}: {1}, {2}, {3}',
  timedShort: 'timed',
  noUnfinished: 'There is no other unfinished game.',
  hopeless: 'No, this cannot be won. The search has tried every line.',
  statisticsHead: 'Game\tPlayed\tWon\tStreak\tBest streak\tBest time\tFewest moves\tShare won\tBest score',
  howToPlayText: `Click a card with any button. An arrow marks it as the source. Then click the stack that should take it. To let go, click the source again.

By touch, tap anywhere on a pile and then the receiver. The part that fits moves.

The game starts as plain as the DOS original. The Comforts switch adds dragging, automatic moves and more.

Hints come from a solver. In Klondike it sees the face-down cards. A game with Show me is left out of the statistics.`,
  klondikeRules: `Build the four foundations, on the right, from ace to king.

1\tA foundation takes the next card of its suit.
2\tAn empty foundation takes any ace.
3\tA column takes a card one lower and of the other colour, even from a foundation.
4\tA run of face-up cards moves between columns together.
5\tA face-down top card turns over when you choose it.
6\tAn empty column takes only a king.
7\tThe stock deals one card to the waste when you choose it.
8\tThe empty stock takes the waste back in the same way.`,
  freecellRules: `Build the four foundations, at the top right, by suit from the ace up. The top card of each may come back.

Columns\ttake a card or run that is one lower and of the other colour. An empty column takes any.
Cells\tat the top left hold one card each.
Runs\tof n cards need n - 1 free cells. With supermoves, each empty column doubles the limit.
Spanish\tcards build on any other suit, and the sota (10) follows the 7.
Suits\t☼ oros, ¥ copas, ↑ espadas, ¶ bastos.`,
  keysText: `Arrows, Enter\tchoose a card or stack; Esc lets go
1-8\ta column; in Klondike, 8 is the waste
Space, 0\tKlondike's stock
A-D, W-Z\tFreeCell's cells, the foundations
{0}
Alt+letter\topens a menu
Tab\tgoes through the menu bar, then the cards`,
  aboutText: `SOLIT is a port of SOLIT.BAS, a Klondike from a Russian QBasic textbook. Only one page of the book is at hand, so our listing is a reconstruction, not the book's text.

The Listing view runs that BASIC beside this game and compares the two tables, cell by cell.

MIT licence. The VGA font, from SeaBIOS, is in the public domain.`,
  klondikeDaily: 'Daily Klondike',
  freecellFrenchDaily: 'Daily FreeCell, French',
  freecellSpanishDaily: 'Daily FreeCell, Spanish',
  imported:
    'The statistics, the options and {0} unfinished {0:game|games} are imported. No game counts twice.',
  importUnsaved:
    "The browser's storage is blocked or full, so the import could not be stored. It lasts until this page closes. Keep the file.",
};

/** Advice and pasted moves, in the status line. */
export const EXTRA_NOTES = {
  recordOpened: 'Step through it with U and R, Home and End.',
  andThen: '{0} {1}',
  thinking: 'Thinking...',
  sureHint: 'Hint: {0}',
  unsureHint: 'Not sure, but try: {0}',
  bestHint: 'No win found; for {1} home: {0}',
  guessHint: 'Without peeking: {0}',
  noGuess: 'No move seems to bring more cards home.',
  showingBest: 'No win found. Showing a line to {0} home.',
  bestShown: 'That was the best line found.',
  hintDraw: 'click the stock.',
  hintTurn: 'turn the card of {0}.',
  winnable: 'Yes, this can be won.',
  notKnown: 'Not known: the search ran out of time.',
  otherRules: 'Not known: the solver was written for other rules.',
  wentBack: 'Back at move {0}, which can be won.',
  wentBackUnsure: 'Back at move {0}, the last known to be winnable.',
  neverWinnable: 'This deal could never be won.',
  noneKnown: 'No earlier position is known to be winnable.',
  showing: 'Showing. Any key or click stops.',
  showingUncounted: 'Showing. This game leaves the statistics. Any key stops.',
  pastedUncounted: 'With pasted moves, this game leaves the statistics.',
  readWithAutomoves: "Read with the moves home that Microsoft's game makes by itself.",
  readWithCounts: 'Read with whole runs moving into empty columns.',
  readWithSupermoves: 'They need supermoves, which are now on.',
};

/** What is wrong with a file or pasted text. */
export const EXTRA_PROBLEMS = {
  cutShort: 'The record is cut short: it lacks the last line, "End".',
  dealAndBoard: 'Give a deal or a board, not both.',
  tooManyFrames: 'An animation or a list of frames holds at most 10,000.',
  notText: 'That is not a text file.',
  notOurs: 'That is not a record, a link, a board or a list of moves.',
  notARecord: 'That is not a record: it lacks the line "SOLIT record 1".',
  newerRecord: 'This record has format {0}, from a newer SOLIT.',
  recordLacks: 'The record has no {0} line.',
  strayText: '{0} does not belong here.',
  boardShape: 'A board has 8 columns, one a line, or rows of 8 across; this has {0} lines.',
  tooManyCells: 'There are only 4 cells.',
  columnTooLong: 'This column could grow past the 19 cards that the screen shows.',
  brokenLink: 'The link may be broken at {0}. Paste it alone, in one piece.',
  newerBackup: 'That data comes from a newer SOLIT.',
  damagedBackup: 'That file of saved data is damaged or cut short.',
  rowsOutOfLine: 'The cards of these rows do not stand in eight columns.',
  chooseReading: '{0} Put a line "Columns:" or "Rows:" above it.',
  withCounts: 'with whole runs moving into empty columns',
  withAutomoves: "with Microsoft's automatic moves home",
  furthestReading: '{0} The list gets this far {1}.',
  furthestAndSlip: '{0} The list gets this far {1}. Likely a slip in it, or another deal.',
  playsButLoses: '{0} The list plays {1}, but does not win. To take it so, use the option automoves.',
  tokenised: 'This program is tokenised. In QuickBASIC, save it as Text; in GW-BASIC, type SAVE "NAME",A.',
};

/** The Listing view. */
const LISTING = {
  listingOpened: 'The listing is open, after the table.',
  listingTitle: 'SOLIT.BAS and its TypeScript twin',
  reconstruction: "Our reconstruction, not the book's text:",
  printed: 'printed in the book',
  inferred: 'inferred',
  ours: 'ours',
  changed: 'changed by you',
  leaveEditor: 'Esc, Tab leaves the editor',
  ranClick: 'ran on the last click',
  ranMove: 'ran for the last move',
  ranDeal: 'ran for the deal',
  ranAlone: 'ran since the last input',
  program: 'Program',
  edited: '{0}, edited',
  notSaved: '{0}, not saved',
  open: 'Open',
  newProgram: 'New',
  rename: 'Rename',
  askName: 'The name of this program:',
  programUnsaved: "Not saved: the browser's storage is blocked or full.",
  downloadNow: 'Download it',
  copyByHand: 'The browser refused to copy. The link stands above the code.',
  notOpenedHere: 'Not opened: {0}',
  divider: 'Divider',
  expressions: 'Expressions (a; b):',
  goingBack: 'Going back: the program runs again up to there. Stop gives up.',
  otherRows: 'The port has only 25 or 43 lines, so this listing runs alone and nothing is compared.',
  download: 'Download',
  share: 'Share',
  resetListing: 'Reset',
  remove: 'Delete',
  confirmRemove: 'Delete {0} from this browser?',
  playAlone: 'Play alone',
  routine: 'Routine',
  run: 'Run',
  stop: 'Stop',
  firstStep: 'First',
  backStep: 'Back',
  nextStep: 'Step',
  stepOver: 'Over',
  nextChange: 'Next change',
  breakpoint: 'Breakpoint',
  mend: 'Mend the letters',
  showDifference: 'Show it',
  screens: 'Screens',
  watch: 'Watch',
  listingScreen: "The listing's own screen",
  atStatement: 'Statement {0}, line {1}.',
  changedAt: 'Line {0} changed the arrays.',
  refusedAt: 'Line {0} refused the move: {1}',
  allStatements: '{0} {0:statement|statements} ran. Step goes through them.',
  isRunning: 'Running.',
  hasEnded: 'The program has ended.',
  notRunYet: 'Edited. Run (F5) tries it.',
  differsBecause: 'The port differs here: {0}',
  allAgree: 'All {0} cells of the table agree, and so do the arrays.',
  someDiffer: '{0} {0:cell differs|cells differ}.',
  cellDiffers: 'Row {0}, column {1}: the listing has {2}, the port {3}.',
  cellLook: '"{0}" in {1} on {2}',
  searchPanel:
    'Find,Replace,next,previous,all,match case,regexp,by word,replace,replace all,close,Go to line,go',
  colours:
    'black,blue,green,cyan,red,grey,brown,white,dark grey,light blue,light green,light cyan,light red,gold,yellow,bright white',
  stackDiffers: 'Stack {0}: the listing has {1}, the port {2}.',
  onlyLooksDiffer: 'On this table the arrays agree.',
  paletteDiffers: 'The palettes differ.',
  midClick: 'Part-way through, {0} of {1} cells agree so far.',
  arraysAgree: "The arrays agree. The tall table is not the book's, so no cells are compared.",
  foundRule: 'A rule differs',
  foundArrays: 'The arrays differ',
  foundCells: 'Cells differ',
  foundStop: 'The listing stops',
  foundAt: '{0}: line {1}, twin {2}.',
  searching: 'Trying every decision of the game: {0}%',
  foundNothing: 'No difference was found in any position.',
  catchingUp: 'The listing is catching up.',
  neverAsks: 'The listing runs on without asking for a click, so it cannot follow the game.',
  playingAlone: 'You are playing the listing alone. A move in the port joins them again.',
  notOurListing: 'This program is not SOLIT.BAS, so it runs alone. Click its screen to type.',
  noFreecell: 'FreeCell has no counterpart in the listing. Choose Klondike in the Game menu to compare.',
  notTheBooks: "Draw three and Vegas are not the book's rules, so the listing cannot follow this game.",
  scoreIsOurs: "The score is not the book's. The cards move alike.",
  noComforts: 'Comforts are not in the listing. It gets their moves as clicks, and what they draw differs.',
  badProgramLink: 'The program in this link is damaged or cut short.',
  fullSpeed: 'Full speed',
  keyboard: 'Keyboard',
  backToPort: 'Back',
  reachTools: 'Shift+Tab leads from the program to these buttons.',
  pressAnyKey: 'Press any key to continue',
};

export const EXTRA_WORDS = {
  ...EXTRA_DIALOGS,
  ...EXTRA_NOTES,
  ...EXTRA_PROBLEMS,
  ...LISTING,
};
