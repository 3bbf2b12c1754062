import { expect, test } from 'vitest';
import { readListing } from '../../legacy/build/listing-file.ts';
import { readSource } from '../../src/basic/source.ts';
import { Desk } from '../../src/listing/debug/desk.ts';

const DEALT = { deal: 617, lines: 25, moves: [], source: null, click: null };

function openDesk(text, goal = null) {
  const desk = new Desk(readSource(text));
  desk.load(goal);
  desk.bench.pump(50, () => true);
  return desk;
}

test('an edit moves the breakpoints, and another program clears them', () => {
  const desk = openDesk('PRINT 1\nPRINT 2');
  desk.toggleBreakpoint(2);
  desk.edit(readSource('CLS\nPRINT 1\nPRINT 2'), (line) => line + 1);
  expect([[...desk.bench.breakpoints], desk.isEdited]).toEqual([[3], true]);
  desk.open(readSource('END'));
  expect(desk.bench.breakpoints.size).toBe(0);
});

test('Run goes on from a pause, but starts anew after an edit', () => {
  const desk = openDesk('DO: LOOP');
  desk.bench.stop();
  expect(desk.canResume).toBe(true);
  desk.edit(readSource('DO: CLS: LOOP'), (line) => line);
  expect(desk.canResume).toBe(false);
});

test('an edit of SOLIT.BAS that cannot be loaded keeps its twins', () => {
  const kinds = [readListing(), `${readListing()}\nWEND`, 'PRINT 1'].map(
    (text) => openDesk(text, DEALT).isOurs,
  );
  expect(kinds).toEqual([true, true, false]);
});

test('the reader is brought to an error once', () => {
  const desk = openDesk('CLS\nREAD a');
  expect([desk.takeNews(), desk.takeNews()]).toEqual([2, null]);
});
