ON ERROR GOTO trap
a$ = "  Ace of Spades 1!  "
PRINT "["; LCASE$(a$); "]["; UCASE$(a$); "]["; LTRIM$(a$); "]["; RTRIM$(a$); "]"
PRINT ASC(LCASE$(CHR$(142))); ASC(UCASE$(CHR$(132))); LEN(LTRIM$(CHR$(9) + "a")); LEN(RTRIM$("a" + CHR$(0)))
PRINT "["; LEFT$(a$, 0); "]["; LEFT$(a$, 5); "]["; LEFT$("ab", 32767); "]"; LEFT$(a$, -1)
PRINT : PRINT "["; RIGHT$(a$, 0); "]["; MID$("abc", 4); "]["; MID$("abc", 2, 0); "]"; MID$("abc", 0)
PRINT : PRINT INSTR("", ""); INSTR("a", ""); INSTR(2, "a", ""); INSTR(3, "abab", "ab"); INSTR(0, "a", "a")
PRINT : PRINT HEX$(-1); " "; HEX$(-1&); " "; HEX$(65536); " "; OCT$(-1); " "; HEX$(2.5); " "; HEX$(1E+10)
PRINT : PRINT STRING$(3, 65); STRING$(2, "xy"); SPACE$(0); STRING$(1, ""); STRING$(1, 256)
PRINT : PRINT CHR$(256): PRINT ASC(""): PRINT SPACE$(-1)
PRINT : PRINT "a" < "B"; "a" < "aa"; "" = ""; CHR$(200) > "z"; VAL(" 1 2.5e1x"); VAL("&H10"); VAL("-")
DIM f AS STRING * 4: PRINT ASC(f); : f = "ab": PRINT "["; f; "]"; LEN(RTRIM$(f))
b$ = "abcd": MID$(b$, 3) = "XYZ": PRINT b$; : MID$(b$, 5) = "!": RSET b$ = "r": PRINT "["; b$; "]"
ENVIRON "COMSPEC=": ENVIRON "SUIT=hearts": PRINT ENVIRON$("SUIT"); "["; ENVIRON$("suit"); "]"; : ENVIRON "SUIT=": PRINT "["; ENVIRON$("SUIT"); "]"
ENVIRON "nothing"
END
trap: PRINT "E"; LTRIM$(STR$(ERR)); " "; : RESUME NEXT
