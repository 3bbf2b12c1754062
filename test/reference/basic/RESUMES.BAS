' Each case fails twice. RESUME NEXT is in the left column, and RESUME in the right.
ON ERROR GOTO h
DIM a(3)
FOR pass = 0 TO 1
row = 0
GOSUB fresh
SELECT CASE a(k)
CASE 0: PRINT "zero";
CASE ELSE: PRINT "other";
END SELECT
GOSUB fresh
SELECT CASE a(k)
CASE ELSE: PRINT "other";
END SELECT
GOSUB fresh
SELECT CASE CHR$(k * 30): CASE "": PRINT "empty"; : CASE ELSE: PRINT "other"; : END SELECT
GOSUB fresh
SELECT CASE 1
CASE 1
SELECT CASE a(k)
CASE 0: PRINT "inner";
END SELECT
PRINT "outer";
END SELECT
GOSUB fresh
SELECT CASE 2
CASE a(k): PRINT "bad";
CASE 2: PRINT "two";
END SELECT
GOSUB fresh
SELECT CASE 2
CASE 1: PRINT "one";
CASE 3, 4 TO a(k): PRINT "bad";
CASE 2: PRINT "two";
END SELECT
GOSUB fresh
SELECT CASE 2
CASE 2: PRINT "p"; a(k);
CASE ELSE: PRINT "other";
END SELECT
GOSUB fresh
IF a(k) THEN
PRINT "yes";
ELSE
PRINT "no";
END IF
GOSUB fresh
IF 0 THEN
ELSEIF a(k) THEN
PRINT "elseif";
ELSE
PRINT "no";
END IF
GOSUB fresh
IF 0 THEN
ELSEIF a(k) = 0 THEN PRINT "p"; : PRINT "q";
END IF
GOSUB fresh
IF 0 THEN
ELSEIF a(k) = 0 THEN : PRINT "p"; : PRINT "q";
END IF
GOSUB fresh
IF 0 THEN
ELSEIF 1 THEN PRINT "p"; a(k);
PRINT "more";
END IF
GOSUB fresh
IF 0 THEN
ELSE PRINT "p"; a(k);
END IF
GOSUB fresh
IF a(k) THEN PRINT "yes"; ELSE PRINT "no";
GOSUB fresh
IF a(k) = 0 THEN 10 ELSE PRINT "no";
PRINT "fell";
10
GOSUB fresh
IF a(k) = 0 GOTO 20: PRINT "rest";
PRINT "fell";
20
GOSUB fresh
IF a(k) = 0 THEN GOTO 30
PRINT "fell";
30
GOSUB fresh
WHILE a(k): PRINT "body"; : k = 1: WEND
GOSUB fresh
DO UNTIL a(k) = 0: PRINT "body"; : k = 1: LOOP
GOSUB fresh
DO: PRINT "body"; : LOOP WHILE a(k)
GOSUB fresh
ON a(k) + 1 GOTO 40: PRINT "fell";
40
NEXT
END
fresh: k = 9: row = row + 1: LOCATE row, 1 + 40 * pass: RETURN
h: PRINT "E"; ERR; : IF pass = 0 THEN RESUME NEXT
k = 1: RESUME
