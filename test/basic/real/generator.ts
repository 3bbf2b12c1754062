// Random statements whose subscripts and arguments call RND and counting FUNCTIONs, a case to a row of the screen.
// A row shows what the statement printed, its error, the order of the calls, a sum over all variables, and the next RND.
import { dice } from '../../../src/listing/verify/cases.ts';

export const CASES_A_PROGRAM = 22;

const HEAD = `DECLARE FUNCTION C% (n%)
DECLARE FUNCTION T$ (n%)
DECLARE SUB Both (one%, other%)
DECLARE SUB Grow (text$, n!)
TYPE Card
  rank AS INTEGER
  suit AS STRING * 3
  odds AS SINGLE
END TYPE
DIM SHARED a%(5), b!(5), m&(4, 4), s$(5), r(5) AS Card, g%, x!, d#, w$, calls$
DEF FNmix (p, q%) = p * 2 - q% + RND
DATA 1, 2, 3
DEF SEG = &HB900
OPEN "F" FOR RANDOM AS 1 LEN = 16
ON ERROR GOTO trap`;

const TAIL = `END
fresh:
  row% = row% + 1: LOCATE row%, 1: RESTORE
  FOR i% = 0 TO 5
    a%(i%) = (i% * 3) MOD 5: b!(i%) = i% / 4: s$(i%) = MID$("abcdefghijk", i% + 1, i% + 2)
    r(i%).rank = i%: r(i%).suit = STR$(i%): r(i%).odds = i% / 8: m&(i% MOD 5, (i% * 2) MOD 5) = i%
    POKE i%, i%
  NEXT
  g% = 1: x! = 2.5: d# = 1.25: w$ = "word": calls$ = "": failed% = 0: i% = RND(-row%)
RETURN
report:
  all$ = MKI$(g%) + MKS$(x!) + MKS$(d#) + w$
  FOR i% = 0 TO 5
    all$ = all$ + MKI$(a%(i%)) + MKS$(b!(i%)) + s$(i%) + "," + MKI$(r(i%).rank) + r(i%).suit + MKS$(r(i%).odds)
    all$ = all$ + CHR$(PEEK(i%))
    FOR j% = 0 TO 4: all$ = all$ + MKL$(m&(i% MOD 5, j%)): NEXT
  NEXT
  sum& = 0
  FOR i% = 1 TO LEN(all$): sum& = (sum& * 31 + ASC(MID$(all$, i%))) MOD 999983: NEXT
  LOCATE row%, 48: PRINT "|"; failed%; LEFT$(calls$, 10); sum&; INT(RND * 1000);
RETURN
first: g% = g% + 10: RETURN
second: g% = g% + 20: RETURN
trap: failed% = ERR: RESUME NEXT

FUNCTION C% (n%)
  calls$ = calls$ + CHR$(48 + n%): g% = g% + 1: x! = x! + .5
  C% = (LEN(calls$) + n%) MOD 5
END FUNCTION

FUNCTION T$ (n%)
  calls$ = calls$ + CHR$(97 + n%): w$ = w$ + "+"
  T$ = MID$("Klondike", LEN(calls$) MOD 5 + 1, n% MOD 4 + 1)
END FUNCTION

SUB Both (one%, other%)
  one% = one% + 1: other% = other% * 2 + a%(1)
END SUB

SUB Grow (text$, n!)
  text$ = text$ + LEFT$(w$, 2): n! = n! + LEN(text$)
END SUB`;

/** A rule is a list of templates. Each <name> in one is filled by that rule, and deep down only its first three serve. */
const GRAMMAR = {
  digit: [...'0123456789'],
  index: ['C%(<digit>)', 'INT(RND * 5)', 'g% MOD 5', 'RND * 4', 'a%(<index>)', '2', 'C%(<digit>) + 1'],
  whole: ['g%', 'a%(<index>)', 'r(<index>).rank'],
  real: ['x!', 'b!(<index>)', 'r(<index>).odds'],
  place: ['<whole>', '<real>', 'd#', 'm&(<index>, <index>)'],
  string: ['w$', 's$(<index>)', 's$(<index>)'],
  operator: ['+', '-', '*', '/', '\\', 'MOD', 'AND', 'OR', 'XOR', '=', '<', '>='],
  literal: ['0', '3', '-2', '1.5', '2.5', '.1', '300', '32767', '70000', '.25#'],
  number: [
    '<index>',
    '<literal>',
    '<place>',
    'RND',
    '(<number> <operator> <number>)',
    '<number> <operator> <number>',
    '(NOT <number>)',
    'ABS(<number>)',
    'SGN(<number>)',
    'INT(<number>)',
    'FIX(<number>)',
    'CINT(<number>)',
    'CSNG(<number>)',
    'FNmix(<number>, <number>)',
    'LEN(<text>)',
    'ASC(<text>)',
    'INSTR(<text>, <text>)',
    'INSTR(<index>, <text>, <text>)',
    'PEEK(<index>)',
    '(<text> < <text>)',
  ],
  text: [
    'T$(<digit>)',
    '<string>',
    '"ab"',
    'r(<index>).suit',
    '<text> + <text>',
    'LEFT$(<text>, <index>)',
    'RIGHT$(<text>, <index>)',
    'MID$(<text>, <index>, <index>)',
    'UCASE$(<text>)',
    'LTRIM$(STR$(<index>))',
    'CHR$(65 + <index>)',
    'STRING$(<index>, <text>)',
    'HEX$(<index>)',
  ],
  statement: [
    '<place> = <number>',
    '<place> = <number>',
    '<string> = <text>',
    'r(<index>).suit = <text>',
    'r(<index>) = r(<index>)',
    'SWAP <whole>, <whole>',
    'SWAP <string>, <string>',
    'SWAP r(<index>), r(<index>)',
    'MID$(<string>, <index>, <index>) = <text>',
    'LSET <string> = <text>',
    'RSET <string> = <text>',
    'POKE <index>, <number>',
    'READ <place>, <place>',
    'Both <whole>, <whole>',
    'Both <whole>, (<number>)',
    'Grow <string>, <real>',
    'PUT 1, 1, r(<index>): GET 1, 1, r(<index>)',
    'PRINT <number>; <index>;',
    'PRINT LEFT$(<text>, 9); TAB(12 + <index>); <number>;',
    'PRINT USING "###.## \\  \\"; <number>; <text>;',
    'ON <index> GOSUB first, second',
    'IF <index> < <index> THEN <place> = <number> ELSE <string> = <text>',
    'FOR k% = <index> TO <index> STEP <index> + 1: d# = d# + k%: NEXT',
    'SELECT CASE <index>: CASE <index>, <index>: g% = 7: CASE <index> TO <index>, IS > <index>: g% = 8: END SELECT',
  ],
};

const DEEPEST = 5;
const LONGEST_LINE = 200;

function expand(rule, depth, roll) {
  const templates = depth < DEEPEST || rule === 'digit' ? GRAMMAR[rule] : GRAMMAR[rule].slice(0, 3);
  return templates[roll(templates.length)].replace(/<(\w+)>/g, (_, inner) => expand(inner, depth + 1, roll));
}

export function generatedStatements(seed) {
  const roll = dice(seed);
  const statements = [];
  while (statements.length < CASES_A_PROGRAM) {
    const statement = expand('statement', 1, roll);
    if (statement.length <= LONGEST_LINE) statements.push(statement);
  }
  return statements;
}

export function generatedProgram(seed) {
  const cases = generatedStatements(seed).map((statement) => `GOSUB fresh\n${statement}\nGOSUB report`);
  return [HEAD, ...cases, TAIL, ''].join('\n');
}
