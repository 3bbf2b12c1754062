import { describePlace, stackName } from '../../session/play/describe.ts';
import { pressPlace, type Shell, sessionOf } from '../../shell/index.ts';
import { ROLES } from '../../table/game.ts';
import { cardsOf, type Place, samePlace } from '../../table/stacks.ts';
import { say, spoken } from '../../words/phrase.ts';
import type { Update } from '../update.ts';
import { type Button, showButtons } from './buttons.ts';
import { changeWatch, element, setAttribute } from './dom.ts';
import { takeFocus } from './guest.ts';

/** The table for screen readers: a group for each stack, and a button for each card that takes a click. */
export function tableElements(
  update: Update,
  canvas: HTMLElement,
): { root: HTMLElement; show(shell: Shell): void } {
  const root = element('section', { id: 'table', class: 'unseen' });
  const contents: string[] = [];
  const tableChanged = changeWatch();
  let cursor: Place | null = null;

  function buttonFor(shell: Shell, place: Place): Button {
    const { game, table, source } = sessionOf(shell);
    return {
      text: spoken(describePlace(game, table, place), shell.app.locale.language),
      attributes: {
        'aria-pressed': String(samePlace(source, place)),
        'data-place': `${place.stack},${place.index}`,
      },
      onclick: () => update(() => pressPlace(shell, place)),
      onfocus() {
        if (samePlace(shell.game.cursor ?? null, place)) return;
        update(() => {
          shell.game.cursor = place;
        });
      },
    };
  }

  function showStacks(shell: Shell): void {
    const { game, table, source } = sessionOf(shell);
    const { language } = shell.app.locale;
    const stacks = ROLES.flatMap((role) => game.stacksOf[role]);
    setAttribute(root, 'aria-label', spoken(say('table'), language));
    while (root.children.length > stacks.length) root.lastChild?.remove();
    contents.length = root.children.length;
    stacks.forEach((stack, order) => {
      const cards = cardsOf(table, stack);
      const content = [
        language.tag,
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
  }

  function show(shell: Shell): void {
    if (tableChanged(shell.position, sessionOf(shell).source, shell.app.locale)) showStacks(shell);
    // Where the focus is among these buttons, it follows the arrow keys.
    const hasMoved = shell.game.cursor && !samePlace(shell.game.cursor, cursor);
    cursor = shell.game.cursor ?? null;
    // The cursor is all that shows this focus, so the two go together.
    if (!cursor && root.contains(document.activeElement)) takeFocus(canvas);
    if (hasMoved && root.contains(document.activeElement)) {
      takeFocus(root.querySelector<HTMLElement>(`[data-place="${cursor?.stack},${cursor?.index}"]`));
    }
  }

  return { root, show };
}
