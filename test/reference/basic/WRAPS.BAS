' For each case: the cursor, the answer, and both ends of the last five rows.
DIM seen$(19)
FOR n = 1 TO UBOUND(seen$)
READ columns, top, bottom, row, column, stays
WIDTH 120 - columns: WIDTH columns
FOR y = 21 TO 25: LOCATE y, 1: PRINT STRING$(columns - 1, 28 + y); : NEXT
IF top THEN VIEW PRINT top TO bottom
LOCATE row, column
IF stays THEN INPUT ; "", a$ ELSE LINE INPUT a$
seen$(n) = LEFT$(STR$(CSRLIN) + STR$(POS(0)) + " " + a$ + SPACE$(19), 19)
FOR y = 21 TO 25
seen$(n) = seen$(n) + "|"
FOR x = 1 TO columns
IF x < 5 OR x > columns - 7 THEN seen$(n) = seen$(n) + CHR$(SCREEN(y, x))
NEXT x, y, n
WIDTH 80
FOR n = 1 TO UBOUND(seen$): PRINT seen$(n): NEXT
DATA 80, 0, 0, 24, 74, 0
DATA 80, 0, 0, 24, 74, 0
DATA 80, 0, 0, 24, 74, 0
DATA 80, 0, 0, 24, 77, 1
DATA 80, 0, 0, 22, 77, 1
DATA 80, 0, 0, 22, 74, 0
DATA 80, 0, 0, 25, 74, 0
DATA 80, 0, 0, 25, 74, 0
DATA 80, 0, 0, 25, 74, 0
DATA 80, 0, 0, 25, 77, 1
DATA 80, 0, 0, 25, 74, 0
DATA 80, 1, 25, 25, 76, 0
DATA 80, 22, 23, 23, 76, 0
DATA 80, 22, 23, 25, 76, 1
DATA 80, 23, 23, 23, 76, 1
DATA 40, 0, 0, 24, 36, 0
DATA 40, 0, 0, 24, 36, 0
DATA 40, 0, 0, 25, 36, 1
DATA 40, 21, 23, 23, 36, 0
