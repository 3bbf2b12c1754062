COLOR 14, 1: PRINT "lost": WIDTH 40, 25: PRINT "forty", "zones", "wrap"; CSRLIN
SCREEN 0, , 1, 0: PRINT "hidden": COLOR 2, 4: LOCATE 20, 38: PRINT "edge": PCOPY 1, 0: SCREEN 0, , 0, 0
PRINT "back"; SCREEN(21, 1); SCREEN(21, 1, 1): KEY 1, "help" + CHR$(13): LINE INPUT a$: PRINT a$
FOR i = 1 TO 12: PRINT i: NEXT
