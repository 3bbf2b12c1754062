// The changes that `verify` lets pass, each under its reason. A model read them and gave the reasons.
type ByReason = Readonly<Record<string, readonly string[]>>;

export const UNNOTICEABLE: ByReason = {
  'Any such value serves as the mark.': [
    'top: CONST PLACE = 61',
    'top: CONST PLACE = 59',
    'main: source% = 0: moves& = 0: won% = -1',
    'findcard: hit% = -1',
  ],
  'The value is there already, or is overwritten.': [
    'main: TROFF : moves& = 0: won% = 0',
    'deal: FOR ist% = 9 TO 12',
    'deal: FOR ist% = 8 TO 13',
    'drawframe: FOR ln% = 1 TO cardrows% - 1',
    'readart: TROFF',
    'readart: stroke%(ik%, 1) = ln%: stroke%(ik%, 3) = 0',
    'readart: stroke%(ik%, 1) = ln%: TROFF',
    'readart: TROFF',
  ],
  'Without its RETURN it runs on into a routine that changes nothing.': [
    'checkwin: TROFF',
    'shuffle: TROFF',
    'layout: TROFF',
    'endmove: TROFF',
    'celebrate: TROFF',
  ],
  'The arithmetic gives the same results.': [
    'shuffle: FOR ic% = 52 TO 1 STEP -1',
    'fitrow: IF SCREENROWS = 25 THEN row% = (5 * row% + 9) \\ 9',
    'drawcard: margin% = (cardrows% - 6) \\ 2',
    'drawcard: margin% = (cardrows% - 5) \\ 3',
  ],
  'The value at the edge never comes, or an earlier branch takes it.': [
    'layout: CASE 0 TO 7',
    'layout: CASE 8 TO 12',
    'layout: IF card% >= 0 THEN',
    'layout: IF card% > -1 THEN',
    'whereis: IF stacks(ist%, below%) >= 0 THEN row% = row% + 1',
    'whereis: IF stacks(ist%, below%) > -1 THEN row% = row% + 1',
    'findcard: ELSEIF down% <= 0 AND clickrow% >= toprow%(ist%) THEN',
    'findcard: ELSEIF down% < 1 AND clickrow% >= toprow%(ist%) THEN',
    'picksource: IF stacks(hit%, hitcard%) >= 0 THEN',
    'picksource: IF stacks(hit%, hitcard%) > -1 THEN',
    'checkmove: ELSEIF top% <= 0 THEN',
    'checkmove: ELSEIF top% < 1 THEN',
    'drawcard: ELSEIF card% <= 0 THEN',
    'drawcard: ELSEIF card% < 1 THEN',
  ],
  'It differs only for a king on a card, or a card on an ace.': [
    'layout: IF card% > 1 THEN',
    'whereis: IF stacks(ist%, below%) > 1 THEN row% = row% + 1',
    'checkmove: ELSEIF (card% - 0) \\ 26 = (top% - 1) \\ 26 THEN',
    'checkmove: ELSEIF (card% - 1) \\ 26 = (top% - 2) \\ 26 THEN',
    'checkmove: ELSEIF (card% - 1) \\ 26 = (top% - 1) \\ 27 THEN',
  ],
  'The value is never used, or draws the same.': [
    'celebrate: LOCATE row% + ln%, 30: PRINT art$(ik%, 1);',
    'readart: ik% = 1',
    'readart: DATA 0, 1, 13, 2, "    ______________    "',
    'readart: DATA 1, 1, 13, 2, "#^^^##############^^^#"',
    'readart: DATA 2, 1, 13, 2, "#   ##############   #"',
    'readart: DATA 3, 1, 13, 2, "^_  ##############  _^"',
    'readart: DATA 4, 1, 13, 2, "  ^^_############_^^  "',
    'readart: DATA 5, 1, 13, 2, "      ^^######^^      "',
    'readart: DATA 6, 1, 13, 2, "          ##          "',
    'readart: DATA 7, 1, 13, 2, "        _####_        "',
    'readart: DATA 8, 1, 13, 2, "     ############     "',
  ],
};

/** A player could notice these, but not on the table. They count as missed. */
export const OUTSIDE_THE_TABLE: ByReason = {
  'It colours a bar.': [
    'top: CONST BLACK = 0, BLUE = 1, FELT = 2, CYAN = 4, RED = 4, GREY = 5',
    'top: CONST BLACK = 0, BLUE = 1, FELT = 2, CYAN = 2, RED = 4, GREY = 5',
    'top: CONST BLACK = 0, BLUE = 1, FELT = 2, CYAN = 3, RED = 4, GREY = 6',
    'top: CONST BLACK = 0, BLUE = 1, FELT = 2, CYAN = 3, RED = 4, GREY = 4',
  ],
  'On 43 lines the table shows for a moment before it is dealt.': ['deal: TROFF'],
  'It counts a move too many, and plays a tune.': [
    'picksource: IF count% >= 0 THEN GOSUB turnstock: tune% = TURNED: GOSUB endmove',
    'picksource: IF count% > -1 THEN GOSUB turnstock: tune% = TURNED: GOSUB endmove',
    'movecards: TROFF',
  ],
  'The move is still refused, in other words.': ['checkmove: ELSEIF top% < -1 THEN'],
};
