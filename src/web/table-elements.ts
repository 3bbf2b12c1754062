import { describePlace, stackName } from '../session/describe.ts';
import { interrupt } from '../shell/interrupt.ts';
import { choose } from '../shell/play.ts';
import { languageOf, type Shell } from '../shell/state.ts';
import { ROLES } from '../table/game.ts';
import { cardsOf, type Place, samePlace } from '../table/stacks.ts';
import { say, spoken } from '../words/phrase.ts';
import { type Button, showButtons } from './buttons.ts';
import { element, setAttribute } from './dom.ts';
import type { Update } from './update.ts';

/** The table for screen readers: a group for each stack, and a button for each card that takes a click. */
export function tableElements(update: Update): { root: HTMLElement; show(shell: Shell): void } {
  const root = element('section', { id: 'table', class: 'unseen' });
  const contents: string[] = [];
  let cursor: Place | null = null;

  function buttonFor(shell: Shell, place: Place): Button {
    const { game, table, source } = shell.sitting.session;
    const isTop = place.index === table.ptrs[place.stack];
    return {
      text: spoken(describePlace(game, table, place), languageOf(shell)),
      attributes: {
        'aria-pressed': String(samePlace(source, place)),
        'data-place': `${place.stack},${place.index}`,
      },
      onclick: () =>
        update(() => interrupt(shell) === 'demonstration' || choose(shell, place, isTop ? 'pile' : 'card')),
      onfocus: () => samePlace(shell.cursor, place) || update(() => Object.assign(shell, { cursor: place })),
    };
  }

  function show(shell: Shell): void {
    const { game, table, source } = shell.sitting.session;
    const language = languageOf(shell);
    const stacks = ROLES.flatMap((role) => game.stacksOf[role]);
    setAttribute(root, 'aria-label', spoken(say('table'), language));
    while (root.children.length > stacks.length) root.lastChild?.remove();
    contents.length = root.children.length;
    stacks.forEach((stack, order) => {
      const cards = cardsOf(table, stack);
      const content = [
        language,
        game.setup.game,
        game.deck.name,
        source?.stack === stack && source.index,
        cards,
      ].join();
      if (contents[order] === content) return;
      contents[order] = content;
      const group =
        root.querySelectorAll('div')[order] ?? root.appendChild(element('div', { role: 'group' }));
      // The top card comes first, so that the stack's own button stays the same element.
      const indices = [cards.length];
      const isColumn = game.stacksOf.column.includes(stack);
      for (let index = cards.length - 1; isColumn && cards[index - 1] > 0; index--) indices.push(index);
      setAttribute(group, 'aria-label', spoken(stackName(game, stack), language));
      showButtons(
        group,
        indices.map((index) => buttonFor(shell, { stack, index })),
      );
    });
    // Where the focus is among these buttons, it follows the arrow keys.
    const hasMoved = shell.cursor && !samePlace(shell.cursor, cursor);
    cursor = shell.cursor;
    if (hasMoved && root.contains(document.activeElement)) {
      root.querySelector<HTMLElement>(`[data-place="${cursor?.stack},${cursor?.index}"]`)?.focus();
    }
  }

  return { root, show };
}
