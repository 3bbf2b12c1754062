' F1 types a line, goes to its middle and starts to insert. F2 is used to fill the longest line.
KEY 1, "ab cd,e1" + STRING$(4, 29) + CHR$(18): KEY 2, STRING$(15, "x")
FOR n = 0 TO 23
LOCATE 1 + n \ 2, 1 + 40 * (n MOD 2): LINE INPUT ; a$: LOCATE , 20 + 40 * (n MOD 2): PRINT "<"; a$; ">"
NEXT
FOR x = 1 TO 26: PRINT HEX$(SCREEN(25, x, 1)); " "; : NEXT: PRINT
LINE INPUT a$: PRINT LEN(a$); LEFT$(a$, 3); RIGHT$(a$, 4)
KEY OFF: COLOR 14, 1: KEY ON: PRINT SCREEN(25, 1, 1); SCREEN(25, 2, 1); SCREEN(25, 18, 1)
