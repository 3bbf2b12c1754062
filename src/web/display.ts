import { differingCells } from '../pc/compare.ts';
import { SOLIT_PALETTE } from '../pc/palette.ts';
import { CELL_SIZES, cellPainter, pictureSize } from '../pc/raster.ts';
import { type Cell, COLUMNS, type Lines, offsetOf, type VideoMemory } from '../pc/screen.ts';
import { element } from './dom.ts';

export interface Display {
  readonly canvas: HTMLCanvasElement;
  /** Carries one row to the canvas. The browser copies it at each change, so it is kept small. */
  readonly strip: HTMLCanvasElement;
  /** The picture at one pixel a dot. */
  readonly image: ImageData;
  readonly paint: (bytes: Uint8Array, offset: number) => void;
  /** What the picture shows now. All zeroes is black, like a new picture. */
  readonly shown: VideoMemory;
}

/** Neighbouring cells of one row. */
interface Run extends Cell {
  length: number;
}

/** A display with no place on the page. */
export function createDisplay(rows: Lines): Display {
  const { width, height } = pictureSize(rows);
  const image = new ImageData(width, height);
  const canvas = Object.assign(element('canvas'), { width, height });
  const strip = Object.assign(element('canvas'), { width, height: CELL_SIZES[rows].height });
  const shown = { rows, bytes: new Uint8Array(offsetOf(rows + 1, 1)) };
  return { canvas, strip, image, paint: cellPainter(image, rows, SOLIT_PALETTE), shown };
}

/** A display that fills `holder` at a monitor's 4:3, whatever its size and the zoom. */
export function openDisplay(holder: HTMLElement, rows: Lines): Display {
  const display = createDisplay(rows);
  const { canvas, image } = display;
  const fit = (): void => {
    const ratio = devicePixelRatio;
    const box = holder.getBoundingClientRect();
    const unit = Math.max(1, Math.floor(Math.min((box.width * ratio) / 4, (box.height * ratio) / 3)));
    const [width, height] = [4 * unit, 3 * unit];
    const onPixel = (spare: number): string => `${Math.max(0, Math.floor(spare / 2)) / ratio}px`;
    Object.assign(canvas.style, {
      width: `${width / ratio}px`,
      height: `${height / ratio}px`,
      left: onPixel(box.width * ratio - width),
      top: onPixel(box.height * ratio - height),
    });
    // Each dot becomes a whole number of pixels, and the browser smooths only the small step down.
    canvas.width = Math.ceil(width / image.width) * image.width;
    canvas.height = Math.ceil(height / image.height) * image.height;
    for (let row = 1; row <= rows; row++) enlarge(display, { row, column: 1, length: COLUMNS });
  };
  const followZoom = (): void => {
    fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followZoom, {
      once: true,
    });
  };
  holder.append(canvas);
  new ResizeObserver(fit).observe(holder);
  followZoom();
  // A phone may take a hidden page's canvases away and give them back blank.
  canvas.addEventListener('contextrestored', fit);
  return display;
}

/** Repaints the cells that differ from what is shown, and no others. */
export function showScreen(display: Display, screen: VideoMemory): void {
  const runs: Run[] = [];
  for (const { row, column } of differingCells(display.shown, screen)) {
    display.paint(screen.bytes, offsetOf(row, column));
    const last = runs.at(-1);
    if (last?.row === row && last.column + last.length === column) last.length += 1;
    else runs.push({ row, column, length: 1 });
  }
  display.shown.bytes.set(screen.bytes);
  for (const run of runs) enlarge(display, run);
}

function enlarge({ canvas, strip, image, shown }: Display, { row, column, length }: Run): void {
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) return;
  const cell = CELL_SIZES[shown.rows];
  const [x, y, width] = [(column - 1) * cell.width, (row - 1) * cell.height, length * cell.width];
  const [across, down] = [canvas.width / image.width, canvas.height / image.height];
  strip.getContext('2d')?.putImageData(image, 0, -y, x, y, width, cell.height);
  context.imageSmoothingEnabled = false;
  context.drawImage(
    strip,
    x,
    0,
    width,
    cell.height,
    x * across,
    y * down,
    width * across,
    cell.height * down,
  );
}
