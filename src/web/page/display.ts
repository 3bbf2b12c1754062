import { noteOnCanvas } from '../../pc/canvas-note.ts';
import { cellPainter, type Painter, pictureSize } from '../../pc/raster.ts';
import {
  type Cell,
  changedCells,
  isSameSize,
  offsetOf,
  type Run,
  runsOf,
  type Screen,
} from '../../pc/screen.ts';
import { element } from './dom.ts';
import { type ReducedCopy, reducedCopy } from './reduced-copy.ts';

interface Painting {
  /** One pixel a dot. */
  readonly image: ImageData;
  readonly paint: Painter;
  /** What the picture shows now. */
  shown: Screen;
}

export interface Display {
  readonly canvas: HTMLCanvasElement;
  /** Holds the canvas, and whatever lies over it. */
  readonly glass: HTMLElement;
  /** Carries one row to the canvas. The browser copies it at each change, so it is kept small. */
  readonly strip: HTMLCanvasElement;
  readonly contexts: Readonly<Record<'canvas' | 'strip', CanvasRenderingContext2D | null>>;
  readonly holder: HTMLElement | null;
  readonly reduced: ReducedCopy;
  readonly sizeWatch: ResizeObserver;
  painting?: Painting;
}

/** A call to the canvas costs more than this many cells that stay the same. */
const LONGEST_GAP = 8;

/** The most that a VGA text mode has. */
const MONITOR_LINES = 400;
/** A monitor draws them this much taller than square dots would be. */
const STRETCH = 1.35;

/** A display that fills `holder`, whatever its size and the zoom. With null it has no place on the page. */
export function openDisplay(holder: HTMLElement | null): Display {
  const canvas = element('canvas');
  const strip = element('canvas');
  const reduced = reducedCopy(canvas);
  const display: Display = {
    reduced,
    canvas,
    holder,
    glass: element('div', { class: 'glass' }, canvas, reduced.root),
    strip,
    contexts: { canvas: canvas.getContext('2d', { alpha: false }), strip: strip.getContext('2d') },
    sizeWatch: new ResizeObserver(() => fit(display)),
  };
  if (!holder) return display;
  const refit = (): void => fit(display);
  const followZoom = (): void => {
    refit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followZoom, {
      once: true,
    });
  };
  holder.append(display.glass);
  display.sizeWatch.observe(holder);
  followZoom();
  // A phone may take a hidden page's canvases away and give them back blank.
  canvas.addEventListener('contextrestored', refit);
  return display;
}

/** A DOS screen has a monitor's 4:3. The tall table keeps its dots between square and a monitor's. */
function sizeIn(room: { width: number; height: number }, { image }: Painting): [number, number] {
  if (image.height <= MONITOR_LINES) {
    const unit = Math.max(1, Math.floor(Math.min(room.width / 4, room.height / 3)));
    return [4 * unit, 3 * unit];
  }
  const width = Math.max(1, Math.floor(Math.min(room.width, (room.height * image.width) / image.height)));
  return [
    width,
    Math.max(1, Math.floor(Math.min(room.height, (STRETCH * width * image.height) / image.width))),
  ];
}

function fit(display: Display): void {
  const { canvas, glass, holder, painting } = display;
  if (!painting) return;
  const { image, shown } = painting;
  const ratio = devicePixelRatio;
  const box = holder?.getBoundingClientRect();
  const [width, height] = box
    ? sizeIn({ width: box.width * ratio, height: box.height * ratio }, painting)
    : [image.width, image.height];
  const onPixel = (spare: number): string => `${Math.max(0, Math.floor(spare / 2)) / ratio}px`;
  if (box) {
    glass.style.left = onPixel(box.width * ratio - width);
    glass.style.top = onPixel(box.height * ratio - height);
    glass.style.width = `${width / ratio}px`;
    glass.style.height = `${height / ratio}px`;
    glass.style.setProperty('--line', `${Math.max(3, Math.round(height / 200)) / ratio}px`);
  }
  // Each dot becomes a whole number of pixels, and the browser smooths only the small step down.
  canvas.width = Math.ceil(width / image.width) * image.width;
  canvas.height = Math.ceil(height / image.height) * image.height;
  for (let row = 1; row <= shown.rows; row++) {
    enlarge(display, painting, { row, column: 1, length: shown.columns });
  }
  display.reduced.resize(width < image.width || height < image.height ? { width, height } : null);
  display.reduced.paint();
}

/** The page may be in the middle of a change. A watch that starts anew reports even a size that it has seen. */
function fitNowAndOnceLaidOut(display: Display): void {
  fit(display);
  if (!display.holder) return;
  display.sizeWatch.unobserve(display.holder);
  display.sizeWatch.observe(display.holder);
}

function looksAlike(one: Screen, other: Screen): boolean {
  return isSameSize(one, other) && one.palette === other.palette && one.codePage === other.codePage;
}

/** Repaints the cells that differ from what is shown. */
export function showScreen(display: Display, screen: Screen): void {
  const { cursor, bytes } = screen;
  const before = display.painting;
  const isNew = !before || !looksAlike(before.shown, screen);
  const painting = isNew ? freshPainting(display, screen) : before;
  const cells = [
    ...changedCells(painting.shown, screen),
    ...[painting.shown.cursor, cursor].filter((cell) => cell !== undefined),
  ];
  for (const { row, column } of cells) {
    painting.paint(
      bytes,
      offsetOf(screen, row, column),
      cursor?.row === row && cursor.column === column ? cursor : undefined,
    );
  }
  painting.shown.bytes.set(bytes);
  painting.shown = { ...painting.shown, cursor };
  if (isNew) {
    fitNowAndOnceLaidOut(display);
  } else if (cells.length > 0) {
    for (const run of runsOf(cells, LONGEST_GAP)) enlarge(display, painting, run);
    display.reduced.paint();
  }
}

/** It counts as showing the opposite of `screen`, so that every cell is painted. */
function freshPainting(display: Display, screen: Screen): Painting {
  const { width, height } = pictureSize(screen);
  const image = new ImageData(width, height);
  display.strip.width = width;
  display.strip.height = screen.font.height;
  display.painting = {
    image,
    paint: cellPainter(image, screen),
    shown: { ...screen, bytes: screen.bytes.map((byte) => ~byte) },
  };
  noteOnCanvas(display.canvas, display.painting.shown);
  return display.painting;
}

function enlarge(
  { canvas, strip, contexts }: Display,
  { image, shown: { font } }: Painting,
  { row, column, length }: Run,
): void {
  const context = contexts.canvas;
  if (!context) return;
  const x = (column - 1) * font.width;
  const y = (row - 1) * font.height;
  const width = length * font.width;
  const across = canvas.width / image.width;
  const down = canvas.height / image.height;
  contexts.strip?.putImageData(image, 0, -y, x, y, width, font.height);
  context.imageSmoothingEnabled = false;
  context.drawImage(
    strip,
    x,
    0,
    width,
    font.height,
    x * across,
    y * down,
    width * across,
    font.height * down,
  );
}

/** The cell under the pointer. The canvas is measured each time, because it may have moved. */
export function cellUnder({ canvas, painting }: Display, { clientX, clientY }: MouseEvent): Cell {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const { rows = 0, columns = 0 } = painting?.shown ?? {};
  return {
    row: Math.floor(((clientY - top) / height) * rows) + 1,
    column: Math.floor(((clientX - left) / width) * columns) + 1,
  };
}

/** No browser menu for the right button, no scrolling for the middle one, no history for the side ones. */
export function takeAllButtons({ canvas }: Display): void {
  for (const type of ['contextmenu', 'mousedown', 'mouseup', 'auxclick']) {
    canvas.addEventListener(type, (event) => event.preventDefault());
  }
}
