import { differingCells } from '../pc/compare.ts';
import { SOLIT_PALETTE } from '../pc/palette.ts';
import { blankPicture, CELL_SIZES, cellPainter } from '../pc/raster.ts';
import { type Lines, offsetOf, type VideoMemory } from '../pc/screen.ts';
import { element } from './dom.ts';

export interface Display {
  readonly canvas: HTMLCanvasElement;
  /** The picture at one pixel a dot. */
  readonly frame: HTMLCanvasElement;
  readonly image: ImageData;
  readonly paint: (bytes: Uint8Array, offset: number) => void;
  /** What the picture shows now. All zeroes is black, like a new picture. */
  readonly shown: VideoMemory;
}

/** A display with no place on the page. */
export function createDisplay(rows: Lines): Display {
  const { width, height } = blankPicture(rows);
  const image = new ImageData(width, height);
  const [canvas, frame] = [0, 1].map(() =>
    element('canvas', { width: String(width), height: String(height) }),
  );
  const shown = { rows, bytes: new Uint8Array(offsetOf(rows + 1, 1)) };
  return { canvas, frame, image, paint: cellPainter(image, rows, SOLIT_PALETTE), shown };
}

/** A display that fills `holder` at a monitor's 4:3, whatever its size and the zoom. */
export function openDisplay(holder: HTMLElement, rows: Lines): Display {
  const display = createDisplay(rows);
  const { canvas, frame } = display;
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
    canvas.width = Math.ceil(width / frame.width) * frame.width;
    canvas.height = Math.ceil(height / frame.height) * frame.height;
    enlarge(display, 0, 0, frame.width, frame.height);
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
  frame.addEventListener('contextrestored', () => {
    frame.getContext('2d')?.putImageData(display.image, 0, 0);
    fit();
  });
  canvas.addEventListener('contextrestored', fit);
  return display;
}

/** Repaints the cells that differ from what is shown, and no others. */
export function showScreen(display: Display, screen: VideoMemory): void {
  const { shown, paint, frame, image } = display;
  const { width, height } = CELL_SIZES[shown.rows];
  const runs: { x: number; y: number; width: number }[] = [];
  for (const { row, column } of differingCells(shown, screen)) {
    paint(screen.bytes, offsetOf(row, column));
    const [x, y] = [(column - 1) * width, (row - 1) * height];
    const last = runs.at(-1);
    if (last?.y === y && last.x + last.width === x) last.width += width;
    else runs.push({ x, y, width });
  }
  shown.bytes.set(screen.bytes);
  for (const run of runs) frame.getContext('2d')?.putImageData(image, 0, 0, run.x, run.y, run.width, height);
  for (const run of runs) enlarge(display, run.x, run.y, run.width, height);
}

function enlarge({ canvas, frame }: Display, x: number, y: number, width: number, height: number): void {
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) return;
  const [across, down] = [canvas.width / frame.width, canvas.height / frame.height];
  context.imageSmoothingEnabled = false;
  context.drawImage(frame, x, y, width, height, x * across, y * down, width * across, height * down);
}
