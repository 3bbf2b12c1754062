OPEN "SCRN:" FOR OUTPUT AS 1
WIDTH #1, 40: DEF SEG = 0: narrow = PEEK(&H44A): WIDTH "SCRN:", 80: WIDTH #1, 20: WIDTH , 43
PRINT #1, STRING$(45, "a"); narrow
device$ = "scrn:": WIDTH device$, 30: WIDTH 80: CLOSE : OPEN "SCRN:" FOR OUTPUT AS 2
PRINT #2, STRING$(45, "b"): PRINT STRING$(45, "c")
PRINT #2, 1, 2, 3
PRINT "0123456789"; : PRINT #2, STRING$(25, "d"); 123456
PRINT #2, TAB(35); "t"; SPC(33); "s"
WRITE #2, STRING$(40, "w"), 1
PRINT #2, USING "&###"; STRING$(29, "u"); 123
PRINT #2, STRING$(30, "f"): PRINT #2, STRING$(30, "g"); : PRINT POS(0); CSRLIN
LOCATE , 50: PRINT #2, "past"
PRINT #2, STRING$(28, "h") + CHR$(9) + "tab"
PRINT #2, STRING$(29, "i") + CHR$(28) + CHR$(28) + "right"
PRINT STRING$(79, "j") + CHR$(28) + CHR$(28) + "right"
WIDTH #2, 100: PRINT #2, 1, 2, 3, 4, 5, 6: PRINT #2, STRING$(70, "k"); STRING$(20, "l")
WIDTH #2, 255: PRINT #2, 1, 2, 3, 4, 5, 6, 7: PRINT #2, STRING$(70, "m"); STRING$(20, "n"); TAB(100); "t"
