// One failed snapshot: expected, actual and their difference, frame by frame.
import { describeCell } from '../../pc/compare.ts';
import { type Picture, rasterise } from '../../pc/raster.ts';
import { type Cell, isOnScreen, type Screen } from '../../pc/screen.ts';
import { differenceAlone } from '../../screens/pictures/difference-picture.ts';
import type { FramePair, Reviewed } from '../../screens/review.ts';
import { element } from '../page/dom.ts';

interface Figure {
  readonly root: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  show(title: string, picture: Picture | undefined): void;
}

function figure(): Figure {
  const canvas = element('canvas');
  const caption = element('figcaption');
  return {
    root: element('figure', {}, caption, canvas),
    canvas,
    show(title, picture) {
      caption.textContent = picture ? title : `${title}: none`;
      canvas.hidden = !picture;
      if (!picture) return;
      canvas.width = picture.width;
      canvas.height = picture.height;
      canvas
        .getContext('2d')
        ?.putImageData(new ImageData(Uint8ClampedArray.from(picture.data), picture.width), 0, 0);
    },
  };
}

function button(label: string, run: () => void): HTMLButtonElement {
  const made = element('button', { type: 'button' }, label);
  made.onclick = run;
  return made;
}

function cellWords({ expected, actual }: FramePair, cell: Cell): string {
  const side = (screen: Screen | undefined): string =>
    screen && isOnScreen(screen, cell) ? describeCell(screen, cell) : 'nothing';
  return `Row ${cell.row}, column ${cell.column}: expected ${side(expected)}, actual ${side(actual)}`;
}

function frameWords({ label, cells, differs }: FramePair, at: number, count: number): string {
  const which = count > 1 ? `Frame ${at + 1} of ${count}${label && ` (${label})`}: ` : '';
  if (cells.length > 0)
    return `${which}${cells.length} ${cells.length === 1 ? 'cell differs' : 'cells differ'}`;
  return which + (differs ? 'the two cannot be compared cell by cell' : 'the same');
}

function viewer({ frames }: Reviewed): HTMLElement {
  const [first, second, third] = [figure(), figure(), figure()];
  const place = element('output');
  const readout = element('p', { class: 'cell' }, 'Point at a cell to read it. Click a screen to flip.');
  const slider = element('input', { type: 'range', max: String(frames.length - 1), 'aria-label': 'Frame' });
  let isFlipped = false;

  function show(at = Number(slider.value)): void {
    slider.value = String(at);
    const frame = frames[Number(slider.value)];
    const expected = frame.expected && rasterise(frame.expected);
    const actual = frame.actual && rasterise(frame.actual);
    const [left, middle] = isFlipped ? [second, first] : [first, second];
    left.show('Expected', expected);
    middle.show('Actual', actual);
    const canCompare =
      expected && actual && expected.width === actual.width && expected.height === actual.height;
    third.show('Difference', canCompare ? differenceAlone(expected, actual) : undefined);
    place.textContent = frameWords(frame, Number(slider.value), frames.length);
  }

  function flip(): void {
    isFlipped = !isFlipped;
    show();
  }

  function showNextDifference(): void {
    const later = frames.findIndex(({ differs }, at) => differs && at > Number(slider.value));
    show(later < 0 ? frames.findIndex(({ differs }) => differs) : later);
  }

  for (const { canvas } of [first, second, third]) {
    canvas.onclick = flip;
    canvas.onpointermove = ({ offsetX, offsetY }) => {
      const frame = frames[Number(slider.value)];
      const { width = 1, height = 1 } = (frame.actual ?? frame.expected)?.font ?? {};
      const scale = canvas.width / canvas.clientWidth;
      const cell = {
        row: Math.floor((offsetY * scale) / height) + 1,
        column: Math.floor((offsetX * scale) / width) + 1,
      };
      readout.textContent = cellWords(frame, cell);
    };
  }
  slider.oninput = () => show();
  show(frames.findIndex(({ differs }) => differs));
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
export function snapshotView(snapshot: Reviewed, isOpen: boolean): HTMLElement {
  const { name, frames } = snapshot;
  const count =
    frames.length > 1
      ? ` (${frames.filter(({ differs }) => differs).length} of ${frames.length} frames)`
      : '';
  const root = element('details', isOpen ? { open: '' } : {}, element('summary', {}, name + count));
  root.addEventListener('toggle', () => root.append(viewer(snapshot)), { once: true });
  return root;
}
