import type { Dialog } from '../../tui/widgets.ts';
import { say } from '../../words/all.ts';
import type { Phrase } from '../../words/phrase.ts';
import { showPanel } from '../actions/effects.ts';
import { COMMAND_IDS, COMMANDS } from '../commands/table.ts';
import { inWords, setupOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { buttonsFor, closeButton, keyName, wordFor } from './items.ts';

const PAGES = ['howToPlay', 'rules', 'keys', 'about'] as const;

function showPage(shell: Shell, page: (typeof PAGES)[number], text: () => Phrase): void {
  const others = PAGES.filter((other) => other !== page);
  const build = (): Dialog => ({
    kind: 'dialog',
    title: wordFor(shell, page),
    text: [inWords(shell, text())],
    groups: [[closeButton(shell), ...buttonsFor(shell, ...others)]],
  });
  showPanel(shell, { kind: 'extra', build });
}

/** A line for each command with a key. */
function keysText(shell: Shell): Phrase {
  const lines = COMMAND_IDS.flatMap((id) => {
    const { keys = [], meaning = id } = COMMANDS[id];
    const [first, ...others] = keys.map((key) => keyName(shell, key));
    const also = others.length > 0 ? ` (${others.join(', ')})` : '';
    return first ? `${first}\t${wordFor(shell, meaning)}${also}` : [];
  });
  return say('keysText', lines.join('\n'));
}

export function showHowToPlay(shell: Shell): void {
  showPage(shell, 'howToPlay', () => say('howToPlayText'));
}

export function showRules(shell: Shell): void {
  showPage(shell, 'rules', () => say(`${setupOf(shell).game}Rules`));
}

export function showKeys(shell: Shell): void {
  showPage(shell, 'keys', () => keysText(shell));
}

export function showAbout(shell: Shell): void {
  showPage(shell, 'about', () => say('aboutText'));
}
