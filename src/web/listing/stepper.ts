import type { Step } from '../../listing/trace.ts';
import type { Twins } from '../../listing/twins.ts';
import { type Phrase, say } from '../../words/phrase.ts';
import type { WordKey } from '../../words/table.ts';
import { element } from '../dom.ts';
import type { Labels } from './labels.ts';

export interface Stepper {
  readonly root: HTMLElement;
  readonly caption: HTMLElement;
  /** Takes a new click's steps and goes to their end. */
  load(steps: readonly Step[]): void;
  /** The step in hand and the one to mark changes against: at the end, the state before the click. */
  current(): { step: Step; before: Step; isEnd: boolean; caption: Phrase } | null;
}

/** The buttons and slider that walk through the statements of one click. */
export function stepper(twins: readonly Twins[], labels: Labels, onStep: () => void): Stepper {
  const drawcard = twins.find(({ name }) => name === 'drawcard')?.basic;
  const drawcardReturn = drawcard ? drawcard.first + drawcard.lines.length - 1 : 0;
  const slider = element('input', { type: 'range', min: '0', max: '0' });
  const caption = element('span', { id: 'step', role: 'status' });
  let steps: readonly Step[] = [];

  const button = (key: WordKey, target: (at: number) => number): HTMLElement => {
    const made = element('button', { type: 'button' }, labels.text(key));
    made.onclick = () => {
      slider.valueAsNumber = target(slider.valueAsNumber);
      onStep();
    };
    return made;
  };
  // From the end, going forward starts the click again.
  const from = (at: number): number => (at === steps.length - 1 ? 0 : at);
  const nextCard = (at: number): number => {
    const found = steps.findIndex(({ line }, index) => index > from(at) && line === drawcardReturn);
    return found < 0 ? steps.length : found;
  };
  slider.oninput = onStep;

  return {
    caption,
    root: element(
      'div',
      { class: 'tools' },
      button('firstStep', () => 1),
      button('backStep', (at) => at - 1),
      button('nextStep', (at) => from(at) + 1),
      button('nextCard', nextCard),
      button('lastStep', () => steps.length),
      element('label', {}, labels.text('statement'), ' ', slider),
      caption,
    ),
    load(loaded) {
      steps = loaded;
      slider.min = steps.length > 1 ? '1' : '0';
      slider.max = String(Math.max(0, steps.length - 1));
      slider.value = slider.max;
    },
    current() {
      const at = slider.valueAsNumber;
      const step = steps.at(at);
      if (!step) return null;
      const isEnd = at === steps.length - 1;
      const before = steps[isEnd ? 0 : Math.max(0, at - 1)];
      return {
        step,
        before,
        isEnd,
        caption: isEnd ? say('allStatements', at) : say('atStatement', at, steps.length - 1, step.line),
      };
    },
  };
}
