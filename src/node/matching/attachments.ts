import { writeFileSync } from 'node:fs';
import type { TestInfo } from '@playwright/test';
import type { Cell } from '../../pc/screen.ts';
import { differenceAlone } from '../../screens/pictures/difference-picture.ts';
import { type Pictured, picturedOf, type Side } from '../../screens/side.ts';
import { encodePng } from '../png.ts';

interface Sides {
  readonly expected?: Side;
  readonly actual?: Side;
  readonly cells: readonly Cell[];
}

/** At one pixel a dot, whatever the canvas's size, so that the slider's two sides line up. */
function atOwnSize(side: Side, like: Side): Pictured {
  const isAllRead = side.screen && like.screen && !side.screen.effects?.size;
  return isAllRead ? picturedOf({ screen: side.screen }) : picturedOf(side);
}

/** Playwright's report shows its slider for three pictures with these endings. */
export function attachSides(info: TestInfo, name: string, { expected, actual, cells }: Sides): void {
  if (!expected || !actual) return;
  const one = atOwnSize(expected, actual);
  const other = atOwnSize(actual, expected);
  const stem = name.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 80);
  const isTaken = info.attachments.some((each) => each.name === `${stem}-diff.png`);
  const unique = isTaken ? `${stem}-${info.attachments.length}` : stem;
  const parts = { expected: one, actual: other, diff: differenceAlone(other, one, cells) };
  for (const [part, { picture }] of Object.entries(parts)) {
    const file = `${unique}-${part}.png`;
    const path = info.outputPath(file);
    writeFileSync(path, encodePng(picture));
    info.attachments.push({ name: file, contentType: 'image/png', path });
  }
}
