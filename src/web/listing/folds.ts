import { element } from '../page/dom.ts';
import type { Labels } from './labels.ts';

const PANES = ['screens', 'basic', 'twin', 'watch'] as const;
type Pane = (typeof PANES)[number];

export interface Folds {
  readonly root: HTMLElement;
  show(pane: Pane): void;
  isShown(pane: Pane): boolean;
}

/** On a wide screen each button folds its pane away. On a narrow one the panes are tabs. */
export function paneButtons(labels: Labels, onChange: () => void): Folds {
  const narrow = matchMedia('(max-width: 899px)');
  const folded = new Set<Pane>();
  let tab: Pane = 'basic';
  const titles = {
    screens: labels.text('screens'),
    basic: 'BASIC',
    twin: 'TypeScript',
    watch: labels.text('watch'),
  };
  const buttons = PANES.map((pane) =>
    element('button', { type: 'button', id: `fold-${pane}` }, titles[pane]),
  );

  const isShown = (pane: Pane): boolean => (narrow.matches ? pane === tab : !folded.has(pane));

  function draw(): void {
    const shown = PANES.filter(isShown);
    document.body.dataset.panes = shown.join(' ');
    for (const [at, button] of buttons.entries())
      button.setAttribute('aria-pressed', String(shown.includes(PANES[at])));
  }

  PANES.forEach((pane, at) => {
    buttons[at].onclick = () => {
      tab = pane;
      if (!narrow.matches && !folded.delete(pane)) folded.add(pane);
      draw();
      onChange();
    };
  });
  narrow.onchange = draw;
  draw();
  return {
    root: element('div', { id: 'folds', role: 'group' }, ...buttons),
    isShown,
    show(pane) {
      tab = pane;
      folded.delete(pane);
      draw();
    },
  };
}
