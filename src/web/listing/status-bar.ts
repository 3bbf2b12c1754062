// The editor's last row, and the key to the marks on its lines.

import { GRADES } from '../../listing/blocks.ts';
import type { Desk } from '../../listing/debug/desk.ts';
import { mendLookAlikes } from '../../listing/look-alikes.ts';
import { inWords, type Shell } from '../../shell/index.ts';
import { type Phrase, say } from '../../words/phrase.ts';
import { element, setText } from '../page/dom.ts';
import type { Labels } from './labels.ts';

export interface StatusBar {
  readonly root: HTMLElement;
  readonly legend: HTMLElement;
  /** `note` is said before the program's progress. */
  show(desk: Desk, note: Phrase | undefined): void;
}

export function openStatusBar(shell: Shell, labels: Labels, onMend: () => void): StatusBar {
  const caption = element('p', { id: 'caption', role: 'status' });
  const mend = labels.button('mend', onMend);
  const ran = element('span', { class: 'ran' });
  const grades = [...GRADES, 'changed' as const].map((grade) =>
    element('span', { class: `grade-${grade}` }, labels.text(grade)),
  );
  return {
    root: element('div', { id: 'status-bar' }, caption, mend),
    legend: element(
      'p',
      { class: 'legend' },
      element('i', {}, labels.text('reconstruction')),
      ...grades,
      ran,
      element('kbd', {}, labels.text('leaveEditor')),
    ),
    show({ bench, progress, isEdited, source }, note) {
      const phrases = note ? [note, ...progress.caption] : progress.caption;
      setText(caption, phrases.map((phrase) => inWords(shell, phrase)).join(' '));
      setText(ran, inWords(shell, say(progress.ran)));
      mend.hidden = !bench.fault || isEdited || mendLookAlikes(source.text) === source.text;
    },
  };
}
