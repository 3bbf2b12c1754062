OPEN "CONS:" FOR OUTPUT AS 1: OPEN "CON" FOR OUTPUT AS 2
VIEW PRINT 3 TO 6: FOR i = 1 TO 25: PRINT #1, SPC(75); i: NEXT: VIEW PRINT
PRINT #1, "one": PRINT #1, "two"; CSRLIN; POS(0): LOCATE , , 0: PRINT #1, "3"
LOCATE 4, 1: COLOR 14, 1: PRINT "ab"; : PRINT #1, "cdef"; : PRINT "g"; : PRINT ""; : PRINT #1, "h"
LOCATE 6, 1: WIDTH #1, 5: PRINT #1, "abcdefgh"; "ijk", "l"; TAB(8); "m"
PRINT #2, "abc", "d"; TAB(30); "e"
PRINT #1, STRING$(70, "n"); STRING$(20, "o")
PRINT #1, "ab"; CHR$(8); "c"; CHR$(9); "d"; CHR$(7); CHR$(12); CHR$(28); CHR$(13); "e"
WRITE #1, "w", 1
