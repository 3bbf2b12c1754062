import type { Dialog } from '../../tui/widgets.ts';
import { type Phrase, say } from '../../words/phrase.ts';
import { COMMAND_IDS, COMMANDS } from '../commands/table.ts';
import { HELP_PAGES, type HelpPage } from '../model/panel.ts';
import { inWords, setupOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { buttonsFor, closeButton, keyName, wordFor } from './items.ts';

const LONGEST_PAGE = 17;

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

function textOf(shell: Shell, page: HelpPage): Phrase {
  if (page === 'keys') return keysText(shell);
  return say(page === 'rules' ? `${setupOf(shell).game}Rules` : `${page}Text`);
}

export function helpDialog(shell: Shell, page: HelpPage): Dialog {
  return {
    kind: 'dialog',
    title: wordFor(shell, page),
    text: [inWords(shell, textOf(shell, page))],
    groups: [[closeButton(shell), ...buttonsFor(shell, ...HELP_PAGES)]],
    steadyRows: LONGEST_PAGE,
  };
}
