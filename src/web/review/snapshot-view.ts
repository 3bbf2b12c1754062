// One failed snapshot: expected, actual and their difference, frame by frame.
import { describeCell } from '../../pc/compare.ts';
import type { Picture } from '../../pc/raster.ts';
import type { Cell, Size } from '../../pc/screen.ts';
import { readFrames } from '../../screens/formats/frames-file.ts';
import { differenceAlone } from '../../screens/pictures/difference-picture.ts';
import { cellsIn, type FailedSnapshot, type RecordedFrame, type RecordedSide } from '../../screens/review.ts';
import { type Pictured, picturedOf, type Side } from '../../screens/side.ts';
import { element } from '../page/dom.ts';

interface Figure {
  readonly root: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  show(title: string, shown: Pictured | undefined): void;
  cellAt(event: MouseEvent): Cell;
}

function figure(): Figure {
  const canvas = element('canvas');
  const caption = element('figcaption');
  let size: Size = { columns: 1, rows: 1 };
  return {
    root: element('figure', {}, caption, canvas),
    canvas,
    show(title, shown) {
      caption.textContent = shown ? title : `${title}: none`;
      canvas.hidden = !shown;
      if (!shown) return;
      const { width, height, data } = shown.picture;
      size = shown;
      canvas.width = width;
      canvas.height = height;
      canvas.getContext('2d')?.putImageData(new ImageData(Uint8ClampedArray.from(data), width), 0, 0);
    },
    cellAt: ({ offsetX, offsetY }) => ({
      row: Math.floor((offsetY * size.rows) / canvas.clientHeight) + 1,
      column: Math.floor((offsetX * size.columns) / canvas.clientWidth) + 1,
    }),
  };
}

function button(label: string, run: () => void): HTMLButtonElement {
  const made = element('button', { type: 'button' }, label);
  made.onclick = run;
  return made;
}

async function pictureAt(url: string): Promise<Picture | undefined> {
  const image = element('img', { src: url });
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const context = element('canvas', { width: String(width), height: String(height) }).getContext('2d');
  context?.drawImage(image, 0, 0);
  return context?.getImageData(0, 0, width, height);
}

/** One for each frame that the side has. */
async function sidesOf({ screens, picture: url }: RecordedSide): Promise<Side[]> {
  const picture = url?.startsWith('data:image/png') ? await pictureAt(url) : undefined;
  if (screens !== '') return readFrames(screens).map(({ shot }) => ({ screen: shot.screen, picture }));
  return picture ? [{ picture }] : [];
}

function cellWords(expected: Side | undefined, actual: Side | undefined, cell: Cell): string {
  const words = (side: Side | undefined): string => {
    if (!side) return 'nothing';
    return side.screen ? describeCell(side.screen, cell) : 'pixels';
  };
  return `Row ${cell.row}, column ${cell.column}: expected ${words(expected)}, actual ${words(actual)}`;
}

function frameWords({ label, caption }: RecordedFrame, at: number, count: number): string {
  const which = count > 1 ? `Frame ${at + 1} of ${count}${label && ` (${label})`}: ` : '';
  return which + (caption ?? 'the same');
}

function differs({ caption }: RecordedFrame): boolean {
  return caption !== null;
}

function viewer(
  frames: readonly RecordedFrame[],
  expected: readonly Side[],
  actual: readonly Side[],
): HTMLElement {
  const [first, second, third] = [figure(), figure(), figure()];
  const place = element('output');
  const readout = element('p', { class: 'cell' }, 'Point at a cell to read it. Click a screen to flip.');
  const slider = element('input', { type: 'range', max: String(frames.length - 1), 'aria-label': 'Frame' });
  let isFlipped = false;

  function show(wanted = Number(slider.value)): void {
    slider.value = String(wanted);
    const at = Number(slider.value);
    const [before, after] = [expected.at(at), actual.at(at)].map((side) => side && picturedOf(side));
    const [left, middle] = isFlipped ? [second, first] : [first, second];
    const shown = after ?? before;
    left.show('Expected', before);
    middle.show('Actual', after);
    third.show('Difference', shown && differenceAlone(shown, after && before, cellsIn(frames[at].runs)));
    place.textContent = frameWords(frames[at], at, frames.length);
  }

  function flip(): void {
    isFlipped = !isFlipped;
    show();
  }

  function showNextDifference(): void {
    const later = frames.findIndex((frame, at) => differs(frame) && at > Number(slider.value));
    show(later < 0 ? frames.findIndex(differs) : later);
  }

  for (const { canvas, cellAt } of [first, second, third]) {
    canvas.onclick = flip;
    canvas.onpointermove = (event) => {
      const at = Number(slider.value);
      readout.textContent = cellWords(expected.at(at), actual.at(at), cellAt(event));
    };
  }
  slider.oninput = () => show();
  show(frames.findIndex(differs));
  const steps = [
    button('Previous', () => show(Number(slider.value) - 1)),
    slider,
    button('Next', () => show(Number(slider.value) + 1)),
    button('Next difference', showNextDifference),
  ];
  return element(
    'div',
    {},
    element('div', { class: 'tools' }, button('Flip', flip), ...(frames.length > 1 ? steps : []), place),
    element('div', { class: 'screens' }, first.root, second.root, third.root),
    readout,
  );
}

/** It is drawn when it is first opened. */
export function snapshotView(
  { name, frames, expected, actual }: FailedSnapshot,
  isOpen: boolean,
): HTMLElement {
  const count = frames.length > 1 ? ` (${frames.filter(differs).length} of ${frames.length} frames)` : '';
  const root = element('details', isOpen ? { open: '' } : {}, element('summary', {}, name + count));
  const fill = async (): Promise<void> =>
    root.append(viewer(frames, await sidesOf(expected), await sidesOf(actual)));
  root.addEventListener('toggle', fill, { once: true });
  return root;
}
