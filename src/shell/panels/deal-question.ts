import { InputError } from '../../input/error.ts';
import { KINDS } from '../../session/play/games.ts';
import { parseDeal } from '../../session/play/setup.ts';
import type { Dialog, Item } from '../../tui/widgets.ts';
import { say } from '../../words/phrase.ts';
import { startDeal } from '../actions/deals.ts';
import type { DealQuestion } from '../model/panel.ts';
import { setupOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { closeButton, wordFor } from './items.ts';

/** One character more than 8,589,934,591 has, so that a long number is refused and never cut to fit. */
const LONGEST = 14;

/** Whatever is typed shows, so that `-2` or `1e3` is refused and never taken for another number. */
export function typeDigits(question: DealQuestion, text: string): void {
  question.typed = (question.typed + text).slice(0, LONGEST);
  question.isRefused = false;
}

/** It has a keypad, for players without a keyboard. */
export function dealDialog(shell: Shell, question: DealQuestion): Dialog {
  const setup = setupOf(shell);
  const isLong = KINDS[setup.game].hasLongDeals(setup);
  const keyFor = (key: string): Item => ({
    label: key,
    key,
    stays: true,
    run: () => typeDigits(question, key),
  });
  const digits = [...'1234567890'].map(keyFor);
  const erase = (): void => {
    question.typed = question.typed.slice(0, -1);
    question.isRefused = false;
  };
  const accept = (): void => {
    try {
      startDeal(shell, parseDeal(question.typed.trim(), setup));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      question.isRefused = true;
      shell.host.announce(say('outOfRange'));
    }
  };
  return {
    kind: 'dialog',
    title: wordFor(shell, 'dealByNumber'),
    text: [
      wordFor(shell, isLong ? 'askLongDeal' : 'askDeal'),
      question.isRefused ? wordFor(shell, 'outOfRange') : '',
    ],
    field: { label: wordFor(shell, 'number'), value: question.typed },
    groups: [
      digits.slice(0, 5),
      digits.slice(5),
      [
        { label: wordFor(shell, 'ok'), key: '', run: accept, stays: true },
        { label: wordFor(shell, 'erase'), key: 'Backspace', run: erase, stays: true },
        ...(isLong ? [keyFor('-')] : []),
        { ...closeButton(shell, 'cancel'), key: '' },
      ],
    ],
  };
}
