import { gameFor } from '../session/games.ts';
import type { Host } from '../shell/host.ts';
import { solve } from '../solver/solve.ts';
import { LAST_DEAL } from '../table/game.ts';

const nothing = (): void => undefined;

/** A host with no clock, chance, storage or locale, so that the same input always gives the same screen. */
export function headlessHost(firstDeal: number): Host {
  let deal = firstDeal;
  return {
    store: null,
    language: () => 'en',
    animates: () => false,
    now: () => 0,
    uniqueId: () => 'headless',
    askDeal() {
      deal = (deal % LAST_DEAL) + 1;
      return deal;
    },
    solve: (question, answer) => answer(solve(gameFor(question.setup), question.table, question)),
    stopSolving: nothing,
    sound: nothing,
    announce: nothing,
    copy: nothing,
    copyLink: nothing,
    paste: nothing,
    openFile: nothing,
    saveText: nothing,
    savePicture: nothing,
    toggleFullScreen: nothing,
    toggleListing: nothing,
  };
}
