import { COMFORTS } from '../session/comforts.ts';
import { VARIANTS, variantOf } from '../session/games.ts';
import { listSaves, loadFirst, MAX_UNFINISHED } from '../session/saves.ts';
import { openSession } from '../session/session.ts';
import { loadAttempts, statisticsOf } from '../session/statistics.ts';
import { LAST_DEAL } from '../table/game.ts';
import { type Phrase, say, written } from '../words/phrase.ts';
import type { WordKey } from '../words/table.ts';
import { clockText } from './clock.ts';
import { currentVariant, dealName, setupFor, sitDown, startGame } from './deals.ts';
import { switchItem } from './settings.ts';
import { languageOf, openPanel, type Shell } from './state.ts';
import type { Dialog, Item } from './widgets.ts';

/** Every item that does not say otherwise closes its dialog, so this one has nothing more to do. */
export function closeButton(label: WordKey = 'close'): Item {
  return { label: say(label), run: () => undefined };
}

export function openMessage(shell: Shell, title: WordKey, text: readonly Phrase[]): void {
  openPanel(shell, () => ({ kind: 'dialog', title: say(title), text, groups: [[closeButton('ok')]] }));
}

const HELP_PAGES = ['howToPlay', 'rules', 'keys', 'about'] as const;

export function helpItems(shell: Shell): Item[] {
  return HELP_PAGES.map((page) => ({ label: say(page), run: () => openHelp(shell, page) }));
}

export function openHelp(shell: Shell, page: (typeof HELP_PAGES)[number] = 'howToPlay'): void {
  const text = say(page === 'rules' ? `${shell.sitting.session.game.setup.game}Rules` : `${page}Text`);
  const others = helpItems(shell).filter((_, index) => HELP_PAGES[index] !== page);
  openPanel(shell, () => ({
    kind: 'dialog',
    title: say(page),
    text: [text],
    groups: [[closeButton(), ...others]],
  }));
}

export function openComforts(shell: Shell): void {
  openPanel(shell, () => ({
    kind: 'dialog',
    title: say('comforts'),
    groups: [...COMFORTS.map((name) => [{ ...switchItem(shell, name), stays: true }]), [closeButton()]],
  }));
}

/** It has a keypad, for players without a keyboard. */
export function openDealByNumber(shell: Shell): void {
  let typed = '';
  let isRefused = false;
  const typing = (label: Item['label'], key: string, change: () => string): Item => ({
    label,
    key,
    stays: true,
    run: () => {
      // One digit too many still shows, so that a long number is refused and never cut to fit.
      typed = change().slice(0, String(LAST_DEAL).length + 1);
      isRefused = false;
    },
  });
  const digits = [...'1234567890'].map((digit) => typing(digit, digit, () => typed + digit));
  const accept = (): void => {
    const deal = Number(typed);
    isRefused = deal < 1 || deal > LAST_DEAL;
    if (isRefused) shell.host.announce(say('outOfRange'));
    else startGame(shell, openSession(setupFor(shell, currentVariant(shell), deal)));
  };
  const erase = typing(say('erase'), 'Backspace', () => typed.slice(0, -1));
  const build = (): Dialog => ({
    kind: 'dialog',
    title: say('dealByNumber'),
    text: [say('askDeal'), isRefused ? say('outOfRange') : ''],
    field: { label: say('number'), value: typed },
    groups: [
      digits.slice(0, 5),
      digits.slice(5),
      [{ label: say('ok'), run: accept, stays: true }, erase, closeButton('cancel')],
    ],
  });
  openPanel(shell, build, digits.length);
}

export function openUnfinished(shell: Shell): void {
  const { vault } = shell;
  const saves = vault
    ? listSaves(vault).filter(({ id, isUnfinished }) => isUnfinished && id !== shell.sitting.id)
    : [];
  const rows = saves.slice(0, MAX_UNFINISHED).map((save): Item[] => [
    {
      label: say(
        'savedGame',
        say(variantOf(save.setup).name),
        dealName(save.setup),
        say('moves', save.position),
      ),
      run: () => {
        const sitting = vault && loadFirst(vault, [save]);
        if (sitting) sitDown(shell, sitting);
      },
    },
  ]);
  const text = rows.length === 0 ? [say('noUnfinished')] : [];
  openPanel(shell, () => ({
    kind: 'dialog',
    title: say('unfinished'),
    text,
    groups: [...rows, [closeButton()]],
  }));
}

export function openStatistics(shell: Shell): void {
  const attempts = shell.vault ? loadAttempts(shell.vault) : [];
  const language = languageOf(shell);
  const rows = VARIANTS.map((variant) => {
    const { played, won, streak, bestStreak, bestSeconds, fewestMoves } = statisticsOf(attempts, variant);
    const time = bestSeconds === null ? '-' : clockText(bestSeconds);
    return [
      written(say(variant.name), language),
      played,
      won,
      streak,
      bestStreak,
      time,
      fewestMoves ?? '-',
    ].map(String);
  });
  const table = [written(say('statisticsHead'), language).split('\t'), ...rows];
  openPanel(shell, () => ({ kind: 'dialog', title: say('statistics'), table, groups: [[closeButton()]] }));
}
