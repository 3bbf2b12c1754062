' Measures the machine by an empty loop, and then waits a second by such loops.
start# = TIMER
FOR i# = 1 TO 20000: NEXT i#
finish# = TIMER
rounds# = 20000 / (finish# - start#)
start# = TIMER
FOR i# = 1 TO rounds#: NEXT i#
PRINT TIMER - start# > .5; TIMER - start# < 2
