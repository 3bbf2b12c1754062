import { type Step, WATCHED } from '../../listing/trace.ts';
import { cardSign, FRENCH } from '../../table/decks.ts';
import { element } from '../dom.ts';

/** `point` gets the card of the entry under the pointer, or null when the pointer leaves it. */
export function showWatch(
  holder: HTMLElement,
  step: Step,
  before: Step,
  point: (card: number | null) => void,
): void {
  const value = (now: number, then: number | undefined): HTMLElement =>
    element(now === then ? 'span' : 'mark', {}, String(now));
  const variables = WATCHED.flatMap((name, index) => [
    `${name} = `,
    value(step.variables[index], before.variables[index]),
    '   ',
  ]);
  const rows = step.cards.map((cards, index) => {
    const entries = cards.flatMap((card, below) => {
      const entry = value(card, before.cards[index][below]);
      entry.title = `stacks(${index + 1}, ${below + 1}): ${cardSign(FRENCH, Math.abs(card))}`;
      entry.onpointerenter = () => point(Math.abs(card));
      entry.onpointerleave = () => point(null);
      return [entry, ' '];
    });
    const count = element('td', {}, value(cards.length, before.cards[index].length));
    return element('tr', {}, element('th', {}, String(index + 1)), count, element('td', {}, ...entries));
  });
  const head = element('tr', {}, ...['ist%', 'ptrs()', 'stacks()'].map((name) => element('th', {}, name)));
  // Two tables side by side keep the window low.
  const tables = [rows.slice(0, 7), rows.slice(7)].map((half) =>
    element('table', {}, head.cloneNode(true), ...half),
  );
  holder.replaceChildren(element('p', {}, ...variables), ...tables);
}
