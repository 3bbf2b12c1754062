' SOLIT.BAS - Klondike solitaire for QBasic and a mouse
'
' THIS IS A RECONSTRUCTION. It is not the text of the book.
'
' The game comes from a Russian QBasic textbook. We have one page of
' it: the loop that lays out the table, the rules, and how the mouse
' works. We wrote the rest. Each part says where it comes from:
'
'   [PRINTED]   the page states it
'   [INFERRED]  it follows from the page
'   [OURS]      we decided it
'
' Load a mouse driver, then type:  QBASIC /RUN SOLIT.BAS

DECLARE SUB OpenScreen ()
DECLARE SUB ShowScreen ()
DECLARE SUB Pause ()
DECLARE SUB Tone (tune%)
DECLARE FUNCTION AskDeal& ()
DECLARE SUB WaitClick (row%, column%)
DECLARE SUB Mouse (ax%, bx%, cx%, dx%)

' [INFERRED] Stack 12 stands on row 32, so the book used 43 lines.
' [OURS] We use 25. Write 43 here to see the book's own table.
CONST SCREENROWS = 25

' [PRINTED] Code 60 is the place for a stack.
CONST PLACE = 60

' [OURS] Colours, as OpenScreen mixes them, and the tunes of Tone.
CONST BLACK = 0, BLUE = 1, FELT = 2, CYAN = 3, RED = 4, GREY = 5
CONST WHITE = 7, DARKGREY = 8, LIGHTBLUE = 9, LIGHTGREEN = 10
CONST YELLOW = 14
CONST PICKED = 1, MOVED = 2, TURNED = 3, REFUSED = 4, VICTORY = 5

' [PRINTED] stacks(ist%, jst%) is the code of card jst% in stack ist%,
' from the bottom. ptrs(ist%) is how many cards the stack holds.
' 1-7 are the tableau, 8 the waste, 9-12 the foundations, 13 the stock.
' [OURS] A code is 13 * suit + rank: hearts 0, diamonds 1, clubs 2,
' spades 3; ace 1 to king 13.
' [INFERRED] A face-down card is its code negated.
DIM SHARED stacks(1 TO 13, 1 TO 24) AS INTEGER
DIM SHARED ptrs(1 TO 13) AS INTEGER

' [OURS] The pack, the corner of each stack, and the pictures.
DIM pack%(1 TO 52), toprow%(1 TO 13), leftcolumn%(1 TO 13)
DIM rankname$(1 TO 13), frame$(1 TO 2, 1 TO 3), lattice$(0 TO 1)
DIM laststroke%(0 TO 14), stroke%(1 TO 60, 1 TO 4)
DIM sketch$(1 TO 60), art$(1 TO 60, 0 TO 3)

main:
  ' [OURS] Deal, then take clicks until the game is won, for ever.
  ' source% is the marked stack, or 0. sourcecard% is the card in it.
  OpenScreen
  GOSUB readart
  DO
    number& = AskDeal&
    GOSUB shuffle
    GOSUB deal
    source% = 0: moves& = 0: won% = 0
    dealing% = 1: GOSUB layout: dealing% = 0
    advice$ = "Click a card, then the stack that should take it."
    DO
      GOSUB statusline
      ShowScreen
      WaitClick row%, column%
      GOSUB findcard
      IF hit% > 0 THEN GOSUB takeclick
      GOSUB checkwin
    LOOP UNTIL won% = 1
    row% = 10: GOSUB celebrate
    advice$ = "You have won! Click for a new deal."
    GOSUB statusline
    ShowScreen
    Tone VICTORY
    WaitClick row%, column%
  LOOP

checkwin:
  ' [INFERRED] The game is won when stacks 9 to 12 hold all 52 cards.
  IF ptrs(9) + ptrs(10) + ptrs(11) + ptrs(12) = 52 THEN won% = 1
RETURN

shuffle:
  ' [OURS] A negative argument restarts RND. RANDOMIZE would not do:
  ' it has only 65,536 states, so some numbers would share a deal.
  dropped! = RND(-number&)
  FOR ic% = 1 TO 52
    pack%(ic%) = ic%
  NEXT ic%
  FOR ic% = 52 TO 2 STEP -1
    other% = INT(RND * ic%) + 1
    SWAP pack%(ic%), pack%(other%)
  NEXT ic%
RETURN

deal:
  ' [OURS] Stack 1 gets one card, stack 7 seven, with only the last
  ' face up. The other 24 are the stock.
  ic% = 0
  FOR ist% = 1 TO 7
    FOR jst% = 1 TO ist%
      ic% = ic% + 1
      stacks(ist%, jst%) = -pack%(ic%)
    NEXT jst%
    stacks(ist%, ist%) = pack%(ic%)
    ptrs(ist%) = ist%
  NEXT ist%
  FOR ist% = 8 TO 12
    ptrs(ist%) = 0
  NEXT ist%
  FOR jst% = 1 TO 24
    stacks(13, jst%) = -pack%(ic% + jst%)
  NEXT jst%
  ptrs(13) = 24
RETURN

layout:
  ' [OURS] Start from bare felt.
  COLOR WHITE, FELT
  CLS
  ' [PRINTED] The loop, its coordinates and its names are the book's.
  FOR ist% = 1 TO 13
    SELECT CASE ist%
      CASE 1 TO 7
        row% = 2: column% = 8 * ist% + 5
      CASE 8
        row% = 14: column% = 3
      CASE 9 TO 12
        row% = 9 * ist% - 76: column% = 72
      CASE 13
        row% = 23: column% = 3
    END SELECT
    ' [OURS] Fit the row to the screen, and keep the corner.
    GOSUB fitrow
    toprow%(ist%) = row%: leftcolumn%(ist%) = column%
    ' [PRINTED] A covered card shows one row, if its code is above 0.
    last% = ptrs(ist%)
    IF last% = 0 THEN
      card% = PLACE
      GOSUB drawcard
    ELSE
      IF ist% <= 7 THEN
        FOR jst% = 1 TO last% - 1
          card% = stacks(ist%, jst%)
          IF card% > 0 THEN
            GOSUB drawcard
            row% = row% + 1
          END IF
        NEXT jst%
      END IF
      card% = stacks(ist%, last%)
      GOSUB drawcard
    END IF
    ' [OURS] The book waits a second here. We wait less, and only
    ' while the cards are dealt.
    IF dealing% = 1 THEN ShowScreen: Pause
  NEXT ist%
RETURN

fitrow:
  ' [OURS] On 25 lines a row becomes 5/9 of itself, rounded up:
  ' 2, 5, 14, 23 and 32 become 2, 3, 8, 13 and 18.
  IF SCREENROWS = 25 THEN row% = (5 * row% + 8) \ 9
RETURN

whereis:
  ' [INFERRED] Sets row% and column% to where layout draws card jst%
  ' of stack ist%.
  row% = toprow%(ist%): column% = leftcolumn%(ist%)
  IF ist% <= 7 THEN
    FOR below% = 1 TO jst% - 1
      IF stacks(ist%, below%) > 0 THEN row% = row% + 1
    NEXT below%
  END IF
RETURN

findcard:
  ' [OURS] Finds the card drawn topmost at row%, column%. hit% is its
  ' stack, or 0 on bare table. hitcard% is 0 for an empty place.
  clickrow% = row%: clickcolumn% = column%
  hit% = 0
  FOR ist% = 1 TO 13
    across% = clickcolumn% - leftcolumn%(ist%)
    IF across% >= 0 AND across% < 7 THEN
      jst% = ptrs(ist%)
      GOSUB whereis
      down% = clickrow% - row%
      IF down% >= 0 AND down% < cardrows% THEN
        hit% = ist%: hitcard% = jst%
      ELSEIF down% < 0 AND clickrow% >= toprow%(ist%) THEN
        ' Above the top card, each row is one card further down.
        hit% = ist%: hitcard% = jst% + down%
      END IF
    END IF
  NEXT ist%
RETURN

takeclick:
  ' [PRINTED] Any button picks a card as the source. Picking it again
  ' cancels. Picking a correct receiver moves the card or run there.
  IF source% = 0 THEN
    GOSUB picksource
  ELSEIF hit% = source% AND hitcard% = sourcecard% THEN
    marker$ = " ": GOSUB drawmarker
    source% = 0: advice$ = ""
    Tone PICKED
  ELSE
    dest% = hit%
    count% = ptrs(source%) - sourcecard% + 1
    GOSUB checkmove
    IF reason$ = "" THEN
      GOSUB movecards
      tune% = MOVED: GOSUB endmove
    ELSE
      ' [OURS] A wrong receiver is refused, and the source stays.
      advice$ = reason$ + " Click the source to let go."
      Tone REFUSED
    END IF
  END IF
RETURN

picksource:
  ' [OURS] What a click does while nothing is marked.
  IF hit% = 13 THEN
    ' [PRINTED] Rule 7: stack 13 deals to 8, one card at a time.
    ' Rule 8: when 13 is empty, all of 8 may go back to it.
    IF ptrs(13) > 0 THEN
      source% = 13: dest% = 8: count% = 1
    ELSE
      source% = 8: dest% = 13: count% = ptrs(8)
    END IF
    IF count% > 0 THEN GOSUB turnstock: tune% = TURNED: GOSUB endmove
    source% = 0
  ELSEIF hitcard% > 0 THEN
    IF stacks(hit%, hitcard%) > 0 THEN
      ' [PRINTED] An arrow points at the source.
      source% = hit%: sourcecard% = hitcard%
      marker$ = CHR$(16): GOSUB drawmarker
      advice$ = "Click a receiver, or the source to let go."
      Tone PICKED
    ELSE
      ' [PRINTED] Rule 5: the player turns a face-down top card over.
      ist% = hit%: GOSUB turncard
      tune% = TURNED: GOSUB endmove
    END IF
  END IF
RETURN

checkmove:
  ' [OURS] May count% cards go from source% to dest%? If they may
  ' not, reason$ says why.
  card% = stacks(source%, sourcecard%)
  rank% = (card% - 1) MOD 13 + 1
  top% = 0
  IF ptrs(dest%) > 0 THEN top% = stacks(dest%, ptrs(dest%))
  reason$ = ""
  IF dest% = source% THEN
    reason$ = "It is there already."
  ELSEIF dest% >= 9 AND dest% <= 12 THEN
    ' [PRINTED] Rule 1: stacks 9-12 take cards from 1-8, by suit, in
    ' rising rank, which is the order of their codes.
    ' Rule 2: any empty one takes any ace, and nothing else.
    IF source% > 8 THEN
      reason$ = "It is home already."
    ELSEIF count% > 1 THEN
      reason$ = "One card at a time."
    ELSEIF top% = 0 THEN
      IF rank% <> 1 THEN reason$ = "Only an ace goes there."
    ELSEIF card% <> top% + 1 OR rank% = 1 THEN
      reason$ = "Not the next of the suit."
    END IF
  ELSEIF dest% <= 7 THEN
    ' [PRINTED] Rule 3: stacks 1-7 take cards from 1-12, in falling
    ' rank and alternating colour.
    ' Rule 4: among 1-7, a run of face-up cards may move together.
    ' Rule 6: an empty one takes only a king.
    IF top% = 0 THEN
      IF rank% <> 13 THEN reason$ = "Only a king goes there."
    ELSEIF top% < 0 THEN
      reason$ = "Turn that card first."
    ELSEIF rank% <> (top% - 1) MOD 13 THEN
      reason$ = "Not one rank lower."
    ELSEIF (card% - 1) \ 26 = (top% - 1) \ 26 THEN
      reason$ = "Colours must alternate."
    END IF
  ELSE
    ' [INFERRED] No rule lets the stock or the waste take a source.
    reason$ = "That stack takes none."
  END IF
RETURN

turncard:
  ' [INFERRED] Turning a card over changes the sign of its code.
  stacks(ist%, ptrs(ist%)) = -stacks(ist%, ptrs(ist%))
RETURN

turnstock:
  ' [INFERRED] count% cards pass one by one, and each turns over. So
  ' after rule 8 the stock deals them in the same order again.
  FOR ic% = 1 TO count%
    ptrs(dest%) = ptrs(dest%) + 1
    stacks(dest%, ptrs(dest%)) = -stacks(source%, ptrs(source%))
    ptrs(source%) = ptrs(source%) - 1
  NEXT ic%
RETURN

movecards:
  ' [INFERRED] The top count% cards move, and keep their order.
  FOR jst% = ptrs(source%) - count% + 1 TO ptrs(source%)
    ptrs(dest%) = ptrs(dest%) + 1
    stacks(dest%, ptrs(dest%)) = stacks(source%, jst%)
  NEXT jst%
  ptrs(source%) = ptrs(source%) - count%
RETURN

endmove:
  ' [OURS] Count the move, let go of the source, and draw it all anew.
  moves& = moves& + 1
  source% = 0: advice$ = ""
  Tone tune%
  GOSUB layout
RETURN

drawcard:
  ' [PRINTED] Draws card% with its top left corner at row%, column%.
  ' [OURS] The book's page does not show how. The look is ours.
  IF card% = PLACE THEN
    COLOR LIGHTGREEN, FELT
    style% = 1: GOSUB drawframe
  ELSEIF card% < 0 THEN
    COLOR WHITE, BLUE
    style% = 2: GOSUB drawframe
    COLOR LIGHTBLUE, BLUE
    FOR ln% = 1 TO cardrows% - 2
      LOCATE row% + ln%, column% + 1: PRINT lattice$(ln% MOD 2);
    NEXT ln%
  ELSE
    suit% = (card% - 1) \ 13: rank% = (card% - 1) MOD 13 + 1
    IF suit% <= 1 THEN suitink% = RED ELSE suitink% = BLACK
    COLOR DARKGREY, WHITE
    style% = 1: GOSUB drawframe
    ' Characters 3 to 6 are the four suits.
    index$ = rankname$(rank%) + CHR$(3 + suit%)
    COLOR suitink%, WHITE
    LOCATE row%, column% + 1: PRINT index$;
    LOCATE row% + cardrows% - 1, column% + 6 - LEN(index$)
    PRINT index$;
    margin% = (cardrows% - 5) \ 2
    FOR ik% = laststroke%(rank% - 1) + 1 TO laststroke%(rank%)
      ink% = stroke%(ik%, 3): IF ink% = 16 THEN ink% = suitink%
      paper% = stroke%(ik%, 4): IF paper% = 16 THEN paper% = suitink%
      COLOR ink%, paper%
      ln% = margin% + stroke%(ik%, 1)
      LOCATE row% + ln%, column% + 1 + stroke%(ik%, 2)
      PRINT art$(ik%, suit%);
    NEXT ik%
  END IF
RETURN

drawframe:
  ' [OURS] A blank card: style% 1 has a single line, 2 a double one.
  LOCATE row%, column%: PRINT frame$(style%, 1);
  FOR ln% = 1 TO cardrows% - 2
    LOCATE row% + ln%, column%: PRINT frame$(style%, 2);
  NEXT ln%
  LOCATE row% + cardrows% - 1, column%: PRINT frame$(style%, 3);
RETURN

drawmarker:
  ' [OURS] Prints marker$ left of the source card's first row.
  ist% = source%: jst% = sourcecard%
  GOSUB whereis
  COLOR YELLOW, FELT
  IF marker$ = " " THEN COLOR WHITE, FELT
  LOCATE row%, column% - 1: PRINT marker$;
RETURN

celebrate:
  ' [OURS] Sets a cup among stars on the cleared table, from row% down.
  FOR ik% = laststroke%(13) + 1 TO laststroke%(14)
    ln% = stroke%(ik%, 1)
    COLOR stroke%(ik%, 3), stroke%(ik%, 4)
    LOCATE row% + ln%, 30: PRINT art$(ik%, 0);
    COLOR YELLOW, FELT
    reach% = (ln% * 5) MOD 12
    LOCATE row% + ln%, 26 - reach%: PRINT CHR$(15);
    LOCATE row% + ln%, 55 + reach%: PRINT CHR$(15);
  NEXT ik%
RETURN

statusline:
  ' [OURS] The first and last rows. The port puts its own bars there.
  COLOR BLACK, GREY
  LOCATE 1, 1
  PRINT " SOLIT, a reconstruction"; SPACE$(31);
  PRINT "<N=New deal>  <Esc=Quit> ";
  tally$ = " Deal" + STR$(number&) + "  Moves" + STR$(moves&) + " "
  COLOR BLACK, CYAN
  LOCATE SCREENROWS, 1
  PRINT LEFT$(" " + advice$ + SPACE$(80), 80 - LEN(tally$)); tally$;
RETURN

readart:
  ' [INFERRED] The book's spacing gives cards 7 wide and 8 high.
  ' [OURS] On 25 lines they are 5 high.
  IF SCREENROWS = 25 THEN cardrows% = 5 ELSE cardrows% = 8
  frame$(1, 1) = CHR$(218) + STRING$(5, 196) + CHR$(191)
  frame$(1, 2) = CHR$(179) + SPACE$(5) + CHR$(179)
  frame$(1, 3) = CHR$(192) + STRING$(5, 196) + CHR$(217)
  frame$(2, 1) = CHR$(201) + STRING$(5, 205) + CHR$(187)
  frame$(2, 2) = CHR$(186) + SPACE$(5) + CHR$(186)
  frame$(2, 3) = CHR$(200) + STRING$(5, 205) + CHR$(188)
  weave$ = CHR$(176) + CHR$(4)
  lattice$(0) = weave$ + weave$ + CHR$(176)
  lattice$(1) = CHR$(4) + weave$ + weave$

  ' A picture is a few strokes. A stroke has a line, an indent, an ink,
  ' a paper and a text. Colour 16 is the suit's own.
  ik% = 0
  FOR rank% = 1 TO 10
    READ rankname$(rank%)
    FOR ln% = 1 TO 3
      ik% = ik% + 1
      stroke%(ik%, 1) = ln%: stroke%(ik%, 2) = 0
      stroke%(ik%, 3) = 16: stroke%(ik%, 4) = WHITE
      READ sketch$(ik%)
    NEXT ln%
    laststroke%(rank%) = ik%
  NEXT rank%
  READ rankname$(11), rankname$(12), rankname$(13)
  FOR picture% = 11 TO 14
    READ count%
    FOR ic% = 1 TO count%
      ik% = ik% + 1
      READ stroke%(ik%, 1), stroke%(ik%, 2)
      READ stroke%(ik%, 3), stroke%(ik%, 4), sketch$(ik%)
    NEXT ic%
    laststroke%(picture%) = ik%
  NEXT picture%

  ' This file is plain ASCII, so signs stand in for the PC's blocks
  ' and faces, and a star for the suit.
  standins$ = "#_^<=>|H!@+*"
  glyphs$ = ""
  FOR ic% = 1 TO 11
    READ code%: glyphs$ = glyphs$ + CHR$(code%)
  NEXT ic%
  FOR suit% = 0 TO 3
    signs$ = glyphs$ + CHR$(3 + suit%)
    FOR ik% = 1 TO laststroke%(14)
      FOR ic% = 1 TO LEN(sketch$(ik%))
        sign$ = MID$(sketch$(ik%), ic%, 1)
        found% = INSTR(standins$, sign$)
        IF found% > 0 THEN sign$ = MID$(signs$, found%, 1)
        art$(ik%, suit%) = art$(ik%, suit%) + sign$
      NEXT ic%
    NEXT ik%
  NEXT suit%
RETURN

' The pips, three lines a card.
DATA "A", "     ", "  *  ", "     "
DATA "2", "  *  ", "     ", "  *  "
DATA "3", "  *  ", "  *  ", "  *  "
DATA "4", " * * ", "     ", " * * "
DATA "5", " * * ", "  *  ", " * * "
DATA "6", " * * ", " * * ", " * * "
DATA "7", " * * ", "* * *", " * * "
DATA "8", "* * *", " * * ", "* * *"
DATA "9", "* * *", "* * *", "* * *"
DATA "10", "* * *", "** **", "* * *"
DATA "J", "Q", "K"
' The jack, with a halberd and a feather in his cap.
DATA 7
DATA 1, 0, 8, 7, "!", 1, 1, 1, 7, "___", 1, 4, 4, 7, "/"
DATA 2, 0, 8, 7, "|", 2, 2, 0, 7, "@"
DATA 3, 0, 8, 7, "|", 3, 1, 7, 16, " * "
' The queen, in a tiara.
DATA 5
DATA 1, 1, 13, 7, "\+/"
DATA 2, 1, 6, 7, "( )", 2, 2, 0, 7, "@"
DATA 3, 0, 16, 7, "_# #_", 3, 2, 7, 16, "*"
' The king, in his crown and robe.
DATA 5
DATA 1, 1, 13, 7, "<=>"
DATA 2, 0, 16, 7, "__ __", 2, 2, 0, 7, "@"
DATA 3, 0, 13, 16, " H H ", 3, 2, 7, 16, "*"
' The winner's cup.
DATA 9
DATA 0, 0, 13, 2, "    ______________    "
DATA 1, 0, 13, 2, "#^^^##############^^^#"
DATA 2, 0, 13, 2, "#   ##############   #"
DATA 3, 0, 13, 2, "^_  ##############  _^"
DATA 4, 0, 13, 2, "  ^^_############_^^  "
DATA 5, 0, 13, 2, "      ^^######^^      "
DATA 6, 0, 13, 2, "          ##          "
DATA 7, 0, 13, 2, "        _####_        "
DATA 8, 0, 13, 2, "     ############     "
' The characters that the signs stand for.
DATA 219, 220, 223, 200, 202, 188, 179, 186, 24, 1, 4

' All that touches hardware is in the procedures below. A test can
' swap their bodies and leave the game untouched.

SUB OpenScreen
  ' [OURS] We draw on page 1 and show page 0, so nothing flickers.
  ' On 43 lines DOSBox lets the pages overlap, so there we use one.
  SCREEN 0
  WIDTH 80, SCREENROWS
  IF SCREENROWS = 25 THEN SCREEN 0, , 1, 0
  LOCATE , , 0
  PALETTE 2, 16   ' dark felt
  PALETTE 5, 7    ' grey bars
  PALETTE 7, 63   ' white cards
  PALETTE 13, 38  ' gold
  ax% = 0: Mouse ax%, bx%, cx%, dx%
  IF ax% = 0 THEN
    SCREEN 0, , 0, 0: PALETTE
    PRINT "SOLIT needs a mouse. Load a driver such as MOUSE.COM."
    END
  END IF
  ' The driver counts 8 dots a cell. Let the pointer reach every row.
  Mouse 8, 0, 0, 8 * SCREENROWS - 1
END SUB

SUB ShowScreen
  ' [OURS] Shows what has been drawn.
  IF SCREENROWS = 25 THEN PCOPY 1, 0
END SUB

SUB Pause
  ' [OURS] Waits for one tick of the clock, an eighteenth of a second.
  started! = TIMER
  DO: LOOP WHILE TIMER = started!
END SUB

SUB Tone (tune%)
  ' [OURS] Square waves from the PC speaker: hertz, then clock ticks.
  SELECT CASE tune%
    CASE PICKED: SOUND 880, .4
    CASE MOVED: SOUND 523, .4: SOUND 784, .5
    CASE TURNED: SOUND 330, .3
    CASE REFUSED: SOUND 147, 1: SOUND 110, 2
    CASE VICTORY
      SOUND 523, 2: SOUND 659, 2: SOUND 784, 2
      SOUND 1047, 4: SOUND 784, 2: SOUND 1047, 8
  END SELECT
END SUB

FUNCTION AskDeal&
  ' [OURS] Asks for a deal number. Enter alone lets the clock choose.
  SCREEN 0, , 0, 0
  COLOR WHITE, FELT
  CLS
  logo$ = ".###..###..#....#.#####"
  logo$ = logo$ + "#....#...#.#....#...#.."
  logo$ = logo$ + ".##..#...#.#....#...#.."
  logo$ = logo$ + "...#.#...#.#....#...#.."
  logo$ = logo$ + "###...###..####.#...#.."
  COLOR 13, FELT
  FOR dot% = 0 TO LEN(logo$) - 1
    LOCATE 3 + dot% \ 23, 20 + 2 * (dot% MOD 23)
    IF MID$(logo$, dot% + 1, 1) = "#" THEN PRINT STRING$(2, 219);
  NEXT dot%
  COLOR WHITE, FELT
  LOCATE 10, 20: PRINT "SOLIT, a reconstruction"
  DO
    LOCATE 12, 1: PRINT SPACE$(80);
    LOCATE 12, 20
    LINE INPUT "Deal, 1 to 1000000 (Enter for any): "; reply$
    reply$ = LTRIM$(RTRIM$(reply$))
    wanted# = 0
    IF LEN(reply$) <= 7 THEN
      FOR ic% = 1 TO LEN(reply$)
        digit% = INSTR("0123456789", MID$(reply$, ic%, 1)) - 1
        IF digit% < 0 THEN wanted# = 0: EXIT FOR
        wanted# = 10 * wanted# + digit%
      NEXT ic%
    END IF
    IF reply$ = "" THEN wanted# = INT(TIMER * 11) + 1
    LOCATE 14, 20: PRINT "That is not a whole number in this range."
  LOOP UNTIL wanted# >= 1 AND wanted# <= 1000000
  CLS
  IF SCREENROWS = 25 THEN SCREEN 0, , 1, 0
  ' Forget the presses made while the question stood.
  FOR button% = 0 TO 2
    Mouse 5, (button%), 0, 0
  NEXT button%
  AskDeal& = wanted#
END FUNCTION

SUB WaitClick (row%, column%)
  ' [PRINTED] Any button will do.
  ' [OURS] Function 5 counts presses, so that a quick one is not missed.
  Mouse 1, 0, 0, 0
  DO
    FOR button% = 0 TO 2
      presses% = button%
      Mouse 5, presses%, x%, y%
      IF presses% > 0 THEN EXIT DO
    NEXT button%
    SELECT CASE UCASE$(INKEY$)
      CASE "N"
        Mouse 2, 0, 0, 0
        RUN
      CASE CHR$(27)
        Mouse 2, 0, 0, 0
        SCREEN 0, , 0, 0: PALETTE: COLOR 7, 0: CLS
        SYSTEM
    END SELECT
  LOOP
  Mouse 2, 0, 0, 0
  row% = y% \ 8 + 1: column% = x% \ 8 + 1
END SUB

SUB Mouse (ax%, bx%, cx%, dx%)
  ' [OURS] QBasic has no mouse statement. This machine code loads four
  ' registers, calls the driver at INT 33h and stores them back.
  STATIC machine%(), ready%
  IF ready% = 0 THEN
    DIM machine%(1 TO 32)
    bytes$ = "5589E5"                        ' PUSH BP: MOV BP, SP
    bytes$ = bytes$ + "8B5E0C8B078B5E088B0F" ' load AX, CX
    bytes$ = bytes$ + "8B5E068B178B5E0A8B1F" ' load DX, BX
    bytes$ = bytes$ + "CD3353"               ' INT 33h: PUSH BX
    bytes$ = bytes$ + "8B5E0C89078B5E08890F" ' store AX, CX
    bytes$ = bytes$ + "8B5E0689178B5E0A8F07" ' store DX, BX
    bytes$ = bytes$ + "5DCA0800"             ' POP BP: RETF 8
    DEF SEG = VARSEG(machine%(1))
    FOR ic% = 0 TO LEN(bytes$) \ 2 - 1
      byte% = VAL("&H" + MID$(bytes$, 2 * ic% + 1, 2))
      POKE VARPTR(machine%(1)) + ic%, byte%
    NEXT ic%
    ready% = 1
  END IF
  DEF SEG = VARSEG(machine%(1))
  CALL ABSOLUTE(ax%, bx%, cx%, dx%, VARPTR(machine%(1)))
  DEF SEG
END SUB
