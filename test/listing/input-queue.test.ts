import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { strikeKey } from '../../src/basic/machine/keys.ts';
import { Program } from '../../src/basic/program.ts';
import { InputQueue } from '../../src/listing/input-queue.ts';
import { onLines } from '../../src/listing/solit-program.ts';
import { openGame } from '../../src/node/index.ts';
import { CP437 } from '../../src/pc/code-pages/code-page.ts';
import { characterKey, namedKey } from '../../src/pc/keyboard.ts';
import { pointAt, setButton } from '../../src/pc/mouse.ts';

test('on 43 lines at period speed, clicks that outrun the drawing all arrive', () => {
  const program = new Program(
    onLines({ text: readFileSync('legacy/SOLIT.BAS', 'utf8').replaceAll('\r', ''), codePage: CP437 }, 43),
  );
  const inputs = new InputQueue();
  const run = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      inputs.feed(program);
      program.runTick();
    }
  };
  program.machine.clock.pace = 500;
  for (const key of [characterKey(49), namedKey('Enter', 0)])
    inputs.add((machine) => strikeKey(machine, key), 'press');
  run(200);
  for (let click = 0; click < 20; click++) {
    inputs.add(({ mouse, video }) => {
      pointAt(mouse, video, { row: 24, column: 5 });
      setButton(mouse, 0, true);
    }, 'click');
    inputs.add(({ mouse }) => setButton(mouse, 0, false), 'other');
    run(1);
  }
  run(400);
  const table = (bytes) => [...bytes.slice(160, 42 * 160)];
  expect(table(program.screen().bytes)).toEqual(
    table(openGame({ lines: 43, moves: '13-8 '.repeat(20) }).bytes()),
  );
});
