DECLARE SUB Show [list1[], n)
TYPE Spot
x AS INTEGER
END TYPE
DEF FNtwice [x] = x * 2
DIM hand[5], spots(1 TO 2] AS Spot
hand[2] = 7: hand(3] = 8: spots[1).x = 3
PRINT hand[2]; hand(2); hand[3); spots[1].x; UBOUND[spots]; FNtwice[4]
PRINT [1 + 2] * 3; LEN["abc"]; MID$["abc", 2, 1); TAB[20]; "x"; SPC[2]; "y"
a$ = "abc": MID$[a$, 1, 1] = "x": PRINT a$; "[in a string]" ' [in a comment
n = 2: CALL Show[hand[], [n]]: Show hand[], n: PRINT n
ON KEY[1] GOSUB items: KEY[1] ON
items: READ a$, b$: PRINT a$; b$
DATA [a], b[1)
SUB Show [list1[], n]
PRINT list1[n];
n = 0
END SUB
