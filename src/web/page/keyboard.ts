import { pressKey, type Shell } from '../../shell/index.ts';
import type { Update } from '../update.ts';

/** Only these do something sensible when held down. */
const REPEATING = /^(Arrow|Page|Tab|Shift\+Tab|Backspace|Ctrl\+|[ur0 ]$)/;
/** The letters A to Z of a Russian keyboard. */
const RUSSIAN = 'фисвуапршолдьтщзйкыегмцчня';

function chordOf({ altKey, ctrlKey, metaKey }: KeyboardEvent): string {
  if (altKey) return 'Alt+';
  return ctrlKey || metaKey ? 'Ctrl+' : '';
}

/** The shell's names for a key, the likeliest first: what it types, and then where it lies. */
function namesOf(event: KeyboardEvent, { app }: Shell): string[] {
  const { key, code, shiftKey } = event;
  // Windows reports AltGr as Ctrl+Alt, but it is typing.
  const isTyping = event.getModifierState('AltGraph');
  if (
    event.isComposing ||
    /^(Shift|Control|Meta|Alt)/.test(key) ||
    (event.altKey && event.ctrlKey && !isTyping)
  ) {
    return [];
  }
  const chord = isTyping ? '' : chordOf(event);
  const [, letter, digit] = /^Key(.)$|^Digit(.)$/.exec(code) ?? [];
  const names = [key.length === 1 ? key.toLowerCase() : key];
  // AZERTY has signs on its unshifted digits. In a field they would be typed, so there the digit comes first.
  if (digit && !shiftKey && !isTyping) names.unshift(digit);
  if (letter && !isTyping && !/^[ -~]$/.test(key)) names.push(letter.toLowerCase());
  if (letter && app.locale.language.tag === 'ru') names.push(RUSSIAN[letter.charCodeAt(0) - 65]);
  return names.map((name) => chord + (shiftKey && (chord || name.length > 1) ? 'Shift+' : '') + name);
}

/** As in QBasic, these reach the menus from the editor. A Mac types signs with Alt, and those stay typing. */
function opensMenu({ key, altKey, ctrlKey }: KeyboardEvent): boolean {
  return key === 'F1' || (altKey && !ctrlKey && /^[a-zа-я]$/i.test(key));
}

export function listenToKeys(update: Update, canvas: HTMLElement, isTableHidden: () => boolean): void {
  const holdAlt = (isHeld: boolean): void =>
    update(({ app }) => {
      app.isAltHeld = isHeld;
    });
  addEventListener('keyup', ({ key }) => key === 'Alt' && holdAlt(false));
  addEventListener('blur', () => holdAlt(false));
  addEventListener('keydown', (event) => {
    const target = event.target instanceof Element ? event.target : null;
    if (event.defaultPrevented) return;
    // The keyboard has one owner. From the Listing view only the keys of the menus reach the game.
    if (target?.closest('.keeps-keys, .workbench') && !(target.closest('#editor') && opensMenu(event)))
      return;
    // A table that another program's screen has displaced takes no keys.
    if (isTableHidden() && !opensMenu(event)) return;
    if (event.key === 'Alt') holdAlt(true);
    // A focused button is pressed by the browser.
    if (target?.matches('button, summary, input') && /^(Enter| )$/.test(event.key) && !event.altKey) return;
    update((shell) => {
      // Only the browser's own paste may read the clipboard without asking.
      const names = namesOf(event, shell).filter((name) => !event.repeat || REPEATING.test(name));
      if (names.includes('Ctrl+v') || !names.some((name) => pressKey(shell, name))) return;
      event.preventDefault();
      // There is one focus: a key that the table takes, takes it from the bar.
      if (!shell.game.panel && target?.closest('#controls')) canvas.focus();
    });
  });
}
