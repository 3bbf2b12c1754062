CLS
PRINT STRING$(80, "x"); : x = POS(0): y = CSRLIN: PRINT x; y
PRINT STRING$(70, "y"); STRING$(90, "z"): PRINT STRING$(76, "y"); 123; 4
PRINT 1, 2, 3, 4, 5, 6, 7: PRINT TAB(85); "a"; SPC(85); "b"; TAB(3); "c"; TAB(10)
PRINT "d"; CHR$(9); "e"; CHR$(8); CHR$(0); "f"; CHR$(13); CHR$(10); "g"
PRINT STRING$(80, "w"): PRINT CHR$(29); "<"; : LOCATE 16, 80: PRINT CHR$(28); ">"
LOCATE 18, 75: PRINT "ab"; SPC(10); "cd"; : LOCATE 20, 80: PRINT "q"; : LOCATE , 5: PRINT "r";
LOCATE 22, 70: PRINT "s", "t"; : LOCATE 23, 78: PRINT CHR$(9); "u";
LOCATE 1, 5: PRINT CHR$(30); "^"; CHR$(11); CHR$(29); "H";
LOCATE 3, 80: PRINT CHR$(28); CHR$(28); "R"; : LOCATE 24, 3: PRINT CHR$(31); "D";
