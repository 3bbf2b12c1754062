import type { Item } from '../../tui/widgets.ts';
import { say, type WordKey } from '../../words/phrase.ts';
import { COMMANDS, type Command, type CommandId } from '../commands/table.ts';
import { inWords } from '../model/read.ts';
import type { Shell } from '../model/state.ts';

export function wordFor(shell: Shell, key: WordKey): string {
  return inWords(shell, say(key));
}

/** A key as its cap shows it. */
export function keyName(shell: Shell, key: string): string {
  if (key === 'Home' || key === 'End') return wordFor(shell, key === 'Home' ? 'homeKey' : 'endKey');
  const last = key.lastIndexOf('+') + 1;
  return last === key.length - 1 ? key.slice(0, last) + key[last].toUpperCase() : key;
}

export function itemOf(shell: Shell, label: WordKey, command: Command): Item {
  const { run, keys = [], isChecked, isEnabled, isChoice, ownName } = command;
  return {
    label: wordFor(shell, label),
    run: () => run(shell),
    checked: isChecked?.(shell),
    isChoice,
    ownName,
    isGreyed: isEnabled?.(shell) === false,
    shortcut: keys.length > 0 ? keyName(shell, keys[0]) : undefined,
  };
}

export function buttonFor(shell: Shell, id: CommandId): Item {
  return itemOf(shell, id, COMMANDS[id]);
}

export function isOffered(shell: Shell, id: CommandId): boolean {
  return COMMANDS[id].isOffered?.(shell) ?? true;
}

export function buttonsFor(shell: Shell, ...ids: CommandId[]): Item[] {
  return ids.filter((id) => isOffered(shell, id)).map((id) => buttonFor(shell, id));
}

/** Every item that does not say otherwise closes its dialog, so this one has nothing more to do. */
export function closeButton(shell: Shell, label: WordKey = 'close'): Item {
  return { label: wordFor(shell, label), run: () => undefined };
}
