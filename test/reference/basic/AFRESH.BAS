DIM a(3): REDIM d(3): a(1) = 5: n = 7: t$ = "x": READ one
OPEN "F" FOR OUTPUT AS 1
CLEAR
ON ERROR GOTO trap
READ again: PRINT a(1); n; LEN(t$); again; FREEFILE
PRINT d(1)
STRIG ON
' The question is in the edition's language.
LOCATE 20, 1: RANDOMIZE: LOCATE 20, 1: PRINT SPACE$(79): LOCATE 5, 1: PRINT RND
END
DATA 1, 2
trap: PRINT "E"; LTRIM$(STR$(ERR)); " "; : RESUME NEXT
