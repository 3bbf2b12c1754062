ON ERROR GOTO h
DIM a(3)
FOR i = a(9) TO 2
PRINT i; : n = n + 1: IF n > 4 THEN EXIT FOR
NEXT: PRINT : n = 0
FOR i = 1 TO a(9)
PRINT i; : n = n + 1: IF n > 4 THEN EXIT FOR
NEXT: PRINT : n = 0
FOR i% = a(9) + 1 TO 2
PRINT i%; : n = n + 1: IF n > 4 THEN EXIT FOR
NEXT: PRINT : n = 0
FOR i% = a(9) + 1 TO 2 STEP 1
PRINT i%; : n = n + 1: IF n > 4 THEN EXIT FOR
NEXT: PRINT : n = 0
FOR i& = a(9) + 1 TO 2
PRINT i&; : n = n + 1: IF n > 4 THEN EXIT FOR
NEXT: PRINT : n = 0
FOR i# = a(9) + 1 TO 2
PRINT i#; : n = n + 1: IF n > 4 THEN EXIT FOR
NEXT: PRINT : n = 0
i = 2: FOR i = 1 TO 5 STEP a(9)
PRINT i; : n = n + 1: IF n > 4 THEN EXIT FOR
NEXT: PRINT : n = 0
i% = -2: FOR i% = 1 TO 40000
PRINT i%; : n = n + 1: IF n > 4 THEN EXIT FOR
NEXT: PRINT : n = 0
i = 0: GOTO 10: FOR i = 1 TO 3
10
PRINT i; : n = n + 1: IF n > 4 THEN EXIT FOR
NEXT: PRINT : n = 0
i% = 0: GOTO 20: FOR i% = 1 TO 3
20
PRINT i%; : n = n + 1: IF n > 4 THEN EXIT FOR
NEXT: PRINT : n = 0
FOR k = 1 TO 9 STEP 8: i = 0: FOR i = 1 TO k + 1 STEP a(k) + 1: PRINT i; : NEXT: PRINT : NEXT
END
h: PRINT "E"; ERR; : RESUME NEXT
