ON ERROR GOTO h
FOR i = 1 TO 9: READ a$: PRINT "["; a$; "]"; LEN(a$): NEXT
DATA ÿaÿ, ÿbÿcÿ ,ÿ, "dÿe"  ,ÿ"f,g"
DATAÿh
DATA i"j", "k"
RESTORE lead: READ n: PRINT n
RESTORE trail: READ n: PRINT n
RESTORE inside: READ n: PRINT n
RESTORE quoted: a$ = "old": READ a$: READ a$: PRINT a$
RESTORE word: READ a$: PRINT a$
RESTORE number: READ n: PRINT n
PRINT VAL("ÿ1"); VAL("1ÿ2"); LEN(LTRIM$("ÿa")); LEN(RTRIM$("aÿ"))
END
lead: DATA ÿ1
trail: DATA 1ÿ
inside: DATA 1ÿ000
quoted: DATA "a"ÿ, b
word: DATA "a" x, b
number: DATA "1" x
h: PRINT "E"; ERR; : RESUME NEXT
