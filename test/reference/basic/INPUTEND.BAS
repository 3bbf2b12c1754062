OPEN "F" FOR OUTPUT AS 1
FOR i = 1 TO 6: READ code: PRINT #1, "a"; CHR$(code); "  ,"; : NEXT
CLOSE : OPEN "F" FOR INPUT AS 1
FOR i = 1 TO 6: INPUT #1, a$: PRINT LEN(a$); : NEXT
DATA 32, 9, 11, 12, 160, 255
