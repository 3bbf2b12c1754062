import { inWords, type Shell } from '../../shell/index.ts';
import { say, type WordKey } from '../../words/phrase.ts';
import { element, setAttribute, setText } from '../page/dom.ts';

/** Elements whose words follow the language. */
export interface Labels {
  text(key: WordKey): Text;
  name<T extends Element>(target: T, key: WordKey): T;
  button(key: WordKey, run: () => unknown, shortcut?: string): HTMLButtonElement;
  translate(): void;
}

export function createLabels(shell: Shell): Labels {
  const updates: (() => void)[] = [];
  const follow = <T>(made: T, update: () => void): T => {
    updates.push(update);
    update();
    return made;
  };
  const labels: Labels = {
    text(key) {
      const node = new Text();
      return follow(node, () => setText(node, inWords(shell, say(key))));
    },
    name: (target, key) => follow(target, () => setAttribute(target, 'aria-label', inWords(shell, say(key)))),
    button(key, run, shortcut) {
      const keyCap = shortcut ? [element('kbd', { 'aria-hidden': 'true' }, `${shortcut}=`)] : [];
      const button = element(
        'button',
        { type: 'button', id: `bench-${key}`, ...(shortcut && { 'aria-keyshortcuts': shortcut }) },
        ...keyCap,
        labels.text(key),
      );
      button.onclick = () => run();
      return button;
    },
    translate() {
      for (const update of updates) update();
    },
  };
  return labels;
}
