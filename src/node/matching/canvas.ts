// Reads a canvas in a Playwright page until it shows what is wanted.
import { setTimeout as pause } from 'node:timers/promises';
import type { Locator } from '@playwright/test';
import { CANVAS_NOTE, type CanvasNote } from '../../pc/canvas-note.ts';
import { CanvasShot } from '../read-screen.ts';

/** As much of an element as is used, so that Node needs no types of the DOM. */
interface PageElement {
  readonly tagName: string;
  toDataURL?(): string;
}

/** Playwright's own, in milliseconds. The last one repeats. */
const PAUSES = [100, 250, 500, 1000];
const LEAST_WAIT = 1000;

export function isLocator(value: unknown): value is Locator {
  return typeof value === 'object' && value !== null && 'elementHandle' in value;
}

export function locatorOf(received: unknown): Locator {
  if (isLocator(received)) return received;
  throw new TypeError(
    "This matcher takes a canvas's locator, such as page.locator('canvas'). For other screens, use assertScreen or assertSameScreen from solit.",
  );
}

export async function capture(locator: Locator, timeout: number): Promise<CanvasShot> {
  const read = (canvas: PageElement, name: string): { tag: string; url?: string; note?: CanvasNote } => ({
    tag: canvas.tagName.toLowerCase(),
    url: canvas.toDataURL?.(),
    note: Reflect.get(canvas, name)?.(),
  });
  await locator.waitFor({ state: 'visible', timeout });
  const { tag, url, note } = await locator.evaluate(read, CANVAS_NOTE, { timeout });
  if (url === undefined) throw new TypeError(`${locator} is a <${tag}>, and not a <canvas>.`);
  return new CanvasShot(url, note);
}

export interface Watched {
  readonly shot: CanvasShot;
  readonly isWanted: boolean;
  /** The look before the last. */
  readonly before?: CanvasShot;
}

/** Gives its last look. A timeout of 0 is none, as in Playwright. */
export async function watchCanvas(
  locator: Locator,
  timeout: number,
  wants: (shot: CanvasShot, before?: CanvasShot) => boolean | Promise<boolean>,
): Promise<Watched> {
  const deadline = timeout > 0 ? performance.now() + timeout : Number.POSITIVE_INFINITY;
  const left = (): number => deadline - performance.now();
  let before: CanvasShot | undefined;
  for (let round = 0; ; round++) {
    const shot = await capture(locator, timeout > 0 ? Math.max(LEAST_WAIT, left()) : 0);
    const isWanted = await wants(shot, before);
    if (isWanted || (before && left() <= 0)) return { shot, isWanted, before };
    before = shot;
    await pause(Math.max(PAUSES[0], Math.min(PAUSES[round] ?? PAUSES[PAUSES.length - 1], left())));
  }
}
