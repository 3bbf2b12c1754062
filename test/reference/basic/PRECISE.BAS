CLS
a! = 1: b! = a! / 3: PRINT b! = a! / 3; a! / 3 * 3 = 1; .1 + .2 = .3; b! < a! / 3; b! > a! / 3; b! = 1 / 3
x = .1: y = 0: FOR i = 1 TO 10: y = y + x: NEXT: PRINT y; y = 1; x * 10 = 1; INT(x * 10); INT(.29 * 100); INT(4.35 * 100)
FOR i = 0 TO 1 STEP .1: n = n + 1: NEXT: PRINT n; i
l& = 123456789: PRINT l& / 7; l& * 1.5; l& + .5; l& ^ 2; SQR(l&); 2 ^ .5; 7 / 3; SIN(1); SIN(1#)
d# = a! / 3: PRINT d#; : d# = SQR(2): PRINT d#; CDBL(a! / 3); CSNG(1# / 3)
PRINT VAL("1.1") / 3; VAL("&HFFFF"); VAL(" 1 2e2x"); VAL("1d"); 12345678; 1234567.8; 1E+10; 3000000000
PRINT HEX$(-1); " "; HEX$(-1&); " "; HEX$(-1!); " "; OCT$(-1); -2 ^ 2; 2 ^ -1; FIX(-1.5); 5 MOD -3; 1.5 AND 3
PRINT 1D+16; 1D+15; .00001234567; .001234567; .0123456; 1.5E-07; 1234567E3; 1D-17; .1#; 100 * 1.1; 1 - .9
PRINT CVS(MKS$(1.5)); CVSMBF(MKSMBF$(-2.75)); ASC(RIGHT$(MKSMBF$(1), 1)); CVI("ab"); CVL("abcd"); CVDMBF(MKDMBF$(.1#))
RANDOMIZE -3.5: PRINT RND; : RANDOMIZE 100000: PRINT RND; 2 ^ 10 \ 3; 7 \ 2 * 2; NOT 1 = 2; 3 EQV 5; 3 IMP 5
PRINT INSTR("abc", ""); INSTR(4, "abc", ""); INSTR("", ""); INSTR(2, "abab", "a"); "a" < "B"; STRING$(2, "xy")
p# = 1000000000: PRINT (1 + 1 / p#) ^ p#; (p# + .1#) - p#; 1 / p# * 3 + 1 / 7#
PRINT VAL("12 dogs"); VAL("12e"); VAL("3 eggs"); VAL("1.5.2"); VAL("-"); VAL("2d1"); VAL("1e+"); VAL("+ 4")
