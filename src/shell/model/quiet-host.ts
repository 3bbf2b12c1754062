import { LAST_DEAL } from '../../table/game.ts';
import type { Host } from './host.ts';

const nothing = (): void => undefined;

/** A host with no clock, chance or storage, so that the same input always gives the same screen. */
export function quietHost(firstDeal: number): Host {
  let deal = Math.max(0, firstDeal);
  return {
    store: null,
    language: () => 'en',
    isLoading: () => false,
    animates: () => false,
    isTouch: () => false,
    isUpright: () => false,
    reactionMilliseconds: 0,
    now: () => 0,
    today: () => '1992-01-01',
    uniqueId: () => 'headless',
    askDeal() {
      deal = (deal % LAST_DEAL) + 1;
      return deal;
    },
    solve: (_question, answer) => answer(null),
    openProgram: () => false,
    withLocale: nothing,
    stopSolving: nothing,
    sound: nothing,
    announce: nothing,
    hush: nothing,
    copy: nothing,
    copyLink: nothing,
    paste: nothing,
    openFile: nothing,
    saveText: nothing,
    saveScreen: nothing,
    saveOneFile: nothing,
    followLink: nothing,
    toggleFullScreen: nothing,
    showView: nothing,
    leaveDos: nothing,
  };
}
