// The editor's second row: Run, the steps, and the list of routines.
import type { StepKind } from '../../listing/debug/bench.ts';
import type { Desk } from '../../listing/debug/desk.ts';
import { routinesOf } from '../../listing/routines.ts';
import { changeWatch, element } from '../page/dom.ts';
import type { Labels } from './labels.ts';

const MOST_ROUTINES = 500;

export interface RunActions {
  run(): void;
  stop(): void;
  step(kind: StepKind): void;
  toggleBreakpoint(): void;
  goTo(line: number): void;
}

export interface RunBar {
  readonly root: HTMLElement;
  /** The button that each function key presses. */
  readonly keyed: ReadonlyMap<string, HTMLButtonElement>;
  show(desk: Desk): void;
}

export function openRunBar(labels: Labels, actions: RunActions): RunBar {
  const run = labels.button('run', actions.run, 'F5');
  const stop = labels.button('stop', actions.stop);
  const next = labels.button('nextStep', () => actions.step('next'), 'F8');
  const over = labels.button('stepOver', () => actions.step('over'), 'F10');
  const breakpoint = labels.button('breakpoint', actions.toggleBreakpoint, 'F9');
  const heading = element('option', { value: '' }, labels.text('routine'));
  const routines = labels.name(element('select', { id: 'routine' }), 'routine');
  const textChanged = changeWatch();
  routines.onchange = () => {
    actions.goTo(Number(routines.value) || 1);
    routines.value = '';
  };

  return {
    root: element(
      'div',
      { class: 'bar' },
      run,
      stop,
      labels.button('firstStep', () => actions.step('first')),
      labels.button('backStep', () => actions.step('back')),
      next,
      over,
      labels.button('nextChange', () => actions.step('change')),
      breakpoint,
      routines,
    ),
    keyed: new Map([
      ['F5', run],
      ['F8', next],
      ['F9', breakpoint],
      ['F10', over],
    ]),
    show({ bench, source }) {
      stop.setAttribute('aria-disabled', String(!bench.isBusy));
      if (!textChanged(source.text)) return;
      const listed = routinesOf(source.text).slice(0, MOST_ROUTINES);
      routines.replaceChildren(heading, ...listed.map(({ name, first }) => new Option(name, String(first))));
    },
  };
}
