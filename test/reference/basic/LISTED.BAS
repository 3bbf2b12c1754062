' The first row and the free bytes differ from disk to disk, so they are wiped.
OPEN "A.TXT" FOR OUTPUT AS 1: OPEN "LONGNAME.B" FOR OUTPUT AS 2: CLOSE
FILES "*.TXT": FILES "L*.*"
FOR row = 1 TO 12
  IF SCREEN(row, 1) <> 65 AND SCREEN(row, 1) <> 76 THEN LOCATE row, 1: PRINT SPACE$(79);
NEXT
