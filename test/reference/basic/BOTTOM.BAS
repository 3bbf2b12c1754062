COLOR 20, 3: CLS
FOR i = 1 TO 23: PRINT i: NEXT
COLOR 14, 9: LOCATE 25, 1: PRINT "last row";
PRINT " and on": PRINT "after"; CSRLIN
LOCATE 24, 78: PRINT "abc"; : PRINT "def";
LOCATE 24, 1: PRINT CHR$(31); "down";
VIEW PRINT 3 TO 5: COLOR 0, 7: CLS : PRINT "one": PRINT "two": PRINT "three": PRINT "four";
VIEW PRINT: COLOR 7, 0: LOCATE 24, 40: PRINT "whole": PRINT "view"; CSRLIN;
LOCATE 10, 60: INPUT "Long"; a$: INPUT ; "Two"; a, b: PRINT "same"; a$; a; b
