TYPE Entry
  id AS LONG
  nick AS STRING * 4
END TYPE
DIM e AS Entry, cells(0 TO 9) AS INTEGER
CLS : ON ERROR GOTO trap
OPEN "t.txt" FOR OUTPUT AS #1: WRITE #1, 1.5, "a,b": PRINT #1, 1; 2, "x y ": PRINT #1, USING "##.#"; 3: CLOSE
OPEN "T.TXT" FOR APPEND AS #2: PRINT #2, "tail"; : CLOSE 2
OPEN "I", 1, "t.txt": INPUT #1, a, b$, c, d, f$: LINE INPUT #1, g$: PRINT a; b$; c; d; f$; "|"; g$; LOF(1); EOF(1); FREEFILE
PRINT INPUT$(4, 1); EOF(1): INPUT #1, a: PRINT #1, "no": OPEN "t.txt" FOR OUTPUT AS #1: CLOSE
OPEN "r.dat" FOR RANDOM AS #1 LEN = LEN(e): e.id = 7: e.nick = "abcdef": PUT #1, 3, e: e.id = 0: GET #1, 3, e
PRINT e.id; e.nick; LOF(1); LOC(1); SEEK(1); EOF(1); : GET #1, , e: PRINT EOF(1); e.id: CLOSE
OPEN "r.dat" AS #1 LEN = 8: FIELD #1, 4 AS n$, 4 AS m$: GET #1, 3: PRINT CVL(n$); m$; : LSET m$ = "z": PUT #1, 1: CLOSE
OPEN "r.dat" FOR BINARY AS #1: w$ = "12": GET #1, 5, w$: PRINT w$; "|"; LOC(1); : i% = 258: PUT #1, 30, i%: PRINT LOF(1): CLOSE
OPEN "none" FOR INPUT AS #1: PRINT EOF(9): NAME "r.dat" AS "t.txt": KILL "r.dat": KILL "r.dat": CHDIR "nowhere": PRINT
cells(2) = 513: DEF SEG = VARSEG(cells(0)): PRINT PEEK(VARPTR(cells(2))); PEEK(VARPTR(cells(2)) + 1);
BSAVE "c.bsv", VARPTR(cells(0)), 20: cells(2) = 0: BLOAD "c.bsv", VARPTR(cells(0)): DEF SEG : PRINT cells(2)
s$ = "abc": POKE SADD(s$) + 1, 88: PRINT s$; PEEK(SADD(s$)); : POKE VARPTR(i%), 9: PRINT i%
code$ = "5589E58B5E088B078B5E06B90300D1E0E2FC050100730289075DCA0400"
FOR i = 1 TO LEN(code$) STEP 2: m2$ = m2$ + CHR$(VAL("&H" + MID$(code$, i, 2))): NEXT
x% = -1: y% = 5: CALL ABSOLUTE(x%, y%, SADD(m2$)): PRINT y%;
MID$(m2$, 22, 1) = CHR$(&H72): x% = 6: CALL ABSOLUTE(x%, y%, SADD(m2$)): PRINT y%
ON TIMER(1) GOSUB tick: TIMER ON: DO: LOOP UNTIL ticks = 1: TIMER OFF: PRINT "timer"
END
tick: ticks = ticks + 1: RETURN
trap: PRINT ERR; : RESUME NEXT
