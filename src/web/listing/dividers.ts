// The two lines that part the view. Each sets a share of the window, which the style sheet reads.
import { numberIn } from '../../session/storage/fields.ts';
import type { EntryKind } from '../../session/storage/vault.ts';
import type { Shell } from '../../shell/index.ts';
import { element } from '../page/dom.ts';
import type { Labels } from './labels.ts';

const DIVIDERS: EntryKind = { prefix: 'solit/divider/', migrations: [] };

/** Per cent of the window that lies left of it, or above it. */
const USUAL = { across: 47, down: 61 };
const LEAST = 15;
const MOST = 85;
const STEPS = new Map([
  ['ArrowLeft', -2],
  ['ArrowUp', -2],
  ['ArrowRight', 2],
  ['ArrowDown', 2],
]);

export function divider({ vault }: Shell, labels: Labels, way: keyof typeof USUAL): HTMLElement {
  const line = element('div', {
    id: `divider-${way}`,
    class: 'divider',
    role: 'separator',
    tabindex: '0',
    'aria-orientation': way === 'across' ? 'vertical' : 'horizontal',
  });
  let share = 0;

  function moveTo(wanted: number): void {
    share = Math.max(LEAST, Math.min(MOST, wanted));
    line.setAttribute('aria-valuenow', String(Math.round(share)));
    document.body.style.setProperty(`--${way}`, String(share));
  }

  const keep = (): void => vault?.write(DIVIDERS, way, { share });
  line.onpointerdown = ({ pointerId }) => line.setPointerCapture(pointerId);
  line.onpointermove = ({ pointerId, clientX, clientY }) => {
    if (line.hasPointerCapture(pointerId))
      moveTo(100 * (way === 'across' ? clientX / innerWidth : clientY / innerHeight));
  };
  line.onpointerup = keep;
  line.onkeydown = ({ key }) => {
    moveTo(share + (STEPS.get(key) ?? 0));
    keep();
  };
  moveTo(vault?.read(DIVIDERS, way, (data) => numberIn(data.share)) ?? USUAL[way]);
  return labels.name(line, 'divider');
}
