// A canvas that is shown smaller than its dots. WebKit would leave lines out, so a smoothed copy lies over it.
import { element } from './dom.ts';

export interface ReducedCopy {
  readonly root: HTMLElement;
  /** In the device's pixels. Null where the canvas needs no copy. */
  resize(size: { width: number; height: number } | null): void;
  paint(): void;
}

export function reducedCopy(original: HTMLCanvasElement): ReducedCopy {
  const copy = element('canvas');
  const root = element('div', { class: 'reduced', hidden: '' });
  // A test that looks for the screen's canvas must find only the original.
  root.attachShadow({ mode: 'closed' }).append(copy);
  Object.assign(copy.style, { display: 'block', width: '100%', height: '100%' });
  return {
    root,
    resize(size) {
      root.hidden = size === null;
      Object.assign(copy, size);
    },
    paint() {
      const context = root.hidden ? null : copy.getContext('2d', { alpha: false });
      if (!context) return;
      context.imageSmoothingQuality = 'high';
      context.drawImage(original, 0, 0, copy.width, copy.height);
    },
  };
}
