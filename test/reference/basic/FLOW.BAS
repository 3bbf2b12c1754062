DECLARE FUNCTION Fact& (n%)
DECLARE FUNCTION Bump% (n%)
DECLARE SUB Fill (items() AS ANY, text$)
TYPE Spot
  x AS INTEGER
  tag AS STRING * 3
END TYPE
TYPE Pair
  one AS Spot
  weight AS DOUBLE
END TYPE
OPTION BASE 1
CONST LIMIT = 3, TITLE$ = "ab"
COMMON SHARED total&
DEF FNtwice (v) = 2 * v + offset
DIM spots(LIMIT) AS Spot, p AS Pair, q AS Pair
CLS : offset = 1: k% = 1
PRINT Fact&(10); k% + Bump%(k%) + k%; Bump%((k%)); k%; FNtwice(4); TITLE$; total&
Fill spots(), "hello": p.one = spots(2): q = p: q.weight = 1.5: SWAP p, q
PRINT p.one.x; "["; p.one.tag; "]"; p.weight; LEN(p); LBOUND(spots); UBOUND(spots); ASC(spots(3).tag)
FOR i = 5 TO 1: PRINT "never": NEXT: PRINT i;
FOR i = 1 TO 2: FOR j = 3 TO 1 STEP -2: PRINT i * j; : NEXT j, i: PRINT i; j
FOR n = 0 TO 6
  SELECT CASE n
    CASE 1, 2: PRINT "a";
    CASE 3 TO 4: PRINT "b";
    CASE IS > 5: PRINT "c";
    CASE ELSE: PRINT "d";
  END SELECT
  ON n GOSUB 100, 200
NEXT: PRINT
IF 0 THEN PRINT "x" ELSE IF 1 THEN PRINT "y"; : PRINT "z" ELSE PRINT "w"
RESTORE later: READ a$, b$, c, d$: PRINT a$; "|"; b$; "|"; c; d$; "|"
s$ = "abcdef": MID$(s$, 2, 2) = "XYZ": t$ = s$: RSET t$ = "r": PRINT s$; t$
REDIM v(2 TO 4): v(3) = 7: REDIM v(5): PRINT v(3); : ERASE spots: PRINT spots(1).x
ON ERROR GOTO trap
300 ERROR 200
ERASE v: v(1) = 1
PRINT 0 / z: PRINT (-8) ^ .5: PRINT SQR(-1): PRINT ASC(""): PRINT CINT(40000): PRINT COMMAND$
COLOR 32: LOCATE 0, 1: WIDTH 33: x! = 1E+38 * 10: PRINT SPACE$(-1): PRINT CHR$(256)
PRINT "end": END
100 PRINT "1"; : RETURN
200 PRINT "2"; : RETURN
trap: PRINT ERR; ERL; : RESUME NEXT
DATA skipped
later: DATA " q,x " ,  plain text  , &H10,

FUNCTION Bump% (n%) STATIC
  count = count + 1: total& = count
  n% = n% + 10: Bump% = n%
END FUNCTION

FUNCTION Fact& (n%)
  IF n% <= 1 THEN Fact& = 1: EXIT FUNCTION
  Fact& = n% * Fact&(n% - 1)
END FUNCTION

SUB Fill (items() AS Spot, text$)
  FOR i = 1 TO 2: items(i).x = i * 5: items(i).tag = MID$(text$, i): NEXT
END SUB
