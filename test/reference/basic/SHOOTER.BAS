' It never rests, so only a {Wait} can time its keys.
start = TIMER
DO
  frame& = frame& + 1: LOCATE 20, 1: PRINT frame&;
  k$ = INKEY$
  IF k$ <> "" THEN
    row = row + 1: LOCATE row, 1
    PRINT CINT(TIMER - start); LEN(k$); ASC(RIGHT$(k$, 1))
  END IF
LOOP UNTIL k$ = CHR$(27)
LOCATE 20, 1: PRINT SPACE$(20)
