import wwwbasic from 'wwwbasic';
import { runBasic } from '../../dist/node/index.js';
import { ourListing } from '../../dist/scripts/our-listing.js';
import { readListing } from '../../legacy/build/listing-file.ts';
import { underQbjc } from '../../legacy/verify/qbjc-machine.ts';
import { timeOfClick } from './clicks.ts';
import { checkGrowth, median, milliseconds, report } from './figures.ts';

const SIEVE = `DIM flags(8190)
FOR round = 1 TO 100
  count = 0
  FOR i = 0 TO 8190: flags(i) = 1: NEXT
  FOR i = 0 TO 8190
    IF flags(i) = 1 THEN
      prime = i + i + 3
      k = i + prime
      WHILE k <= 8190
        flags(k) = 0
        k = k + prime
      WEND
      count = count + 1
    END IF
  NEXT
NEXT
PRINT "Result " + LTRIM$(STR$(count))`;

const PROGRAMS = {
  'sieve of INTEGER': `DEFINT A-Z\n${SIEVE}`,
  'sieve of SINGLE': SIEVE,
  'sieve in a SUB': `DEFINT A-Z\nDECLARE SUB Sieve ()\nCALL Sieve\nSUB Sieve ()\n${SIEVE}\nEND SUB`,
  strings: `total& = 0
FOR round% = 1 TO 4000
  a$ = ""
  FOR i% = 1 TO 60: a$ = a$ + CHR$(97 + (i% + round%) MOD 26): NEXT
  b$ = ""
  FOR i% = LEN(a$) TO 1 STEP -1: b$ = b$ + UCASE$(MID$(a$, i%, 1)): NEXT
  total& = total& + LEN(RIGHT$(b$, 5) + LEFT$(b$, 20) + a$)
NEXT
PRINT "Result " + LTRIM$(STR$(total&))`,
  PRINT: `FOR i& = 1 TO 100000
  PRINT "Line"; i&; "of a long report, with some text"
NEXT
PRINT "Result done"`,
};

/** Without a canvas the peer keeps no screen, and hands each line to console.log. That is cut short, in its favour. */
function runPeer(source) {
  const { log } = console;
  let last = '';
  console.log = (line) => {
    if (line.startsWith('Result')) last = line;
  };
  wwwbasic.Basic(`${source}\n`);
  console.log = log;
  return last;
}

const runOurs = (source) => /Result \w+/.exec(runBasic(source, { seconds: 86_400 }).text())[0];

for (const [name, source] of Object.entries(PROGRAMS)) {
  // The peer cannot call a SUB, so it runs that sieve in the main program.
  const forPeer = name === 'sieve in a SUB' ? PROGRAMS['sieve of INTEGER'] : source;
  if (runOurs(source) !== runPeer(forPeer)) throw new Error(`${name}: the two give different results`);
  const pairs = Array.from({ length: 9 }, () => [
    milliseconds(() => runOurs(source)),
    milliseconds(() => runPeer(forPeer)),
  ]);
  const [ours, peer] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  const figure = `${(ours / peer).toFixed(2)} times wwwbasic, ${ours.toFixed(0)} against ${peer.toFixed(0)} ms`;
  report(`BASIC, ${name}`, figure);
}

const qbjc = await timeOfClick(await underQbjc(readListing()));
const ours = await timeOfClick(ourListing(readListing()));
report(
  'a click of the listing',
  `${(qbjc / ours).toFixed(1)} times as fast, ${(1000 * ours).toFixed(0)} against ${(1000 * qbjc).toFixed(0)} µs under qbjc`,
);

const programOf = (lines) =>
  `END\n${Array.from({ length: lines }, (_, at) => `${at + 1} IF a${at % 500} > ${at} THEN PRINT "x"; b$ ELSE GOTO ${lines - at}`).join('\n')}`;
const sources = [1000, 10_000].map(programOf);
const loads = Array.from({ length: 15 }, () => sources.map((source) => milliseconds(() => runBasic(source))));
const [short, long] = [0, 1].map((side) => median(loads.map((pair) => pair[side])));
checkGrowth('loading 10,000 lines against 1,000', short, long, 'ms');
