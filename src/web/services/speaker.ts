import type { Tune } from '../../pc/speaker.ts';

type Player = (tune: Tune) => void;

const LOADED_AFTER_MILLISECONDS = 1500;

/** The first table is drawn first. A hand on the mouse or a key, or a moment's wait, then brings howler. */
export function openSpeaker(): Player {
  let loading: Promise<Player | null> | undefined;
  let latestTurn = 0;

  function load(): Promise<Player | null> {
    loading ??= import('./sound.ts').then(
      ({ tunePlayer }) => tunePlayer(),
      () => null, // The game plays without it.
    );
    return loading;
  }

  for (const type of ['pointermove', 'pointerdown', 'keydown']) addEventListener(type, load, { once: true });
  setTimeout(load, LOADED_AFTER_MILLISECONDS);

  return async (tune) => {
    if (navigator.userActivation?.hasBeenActive === false && !navigator.maxTouchPoints) return;
    const turn = ++latestTurn;
    const play = await load();
    if (turn === latestTurn) play?.(tune);
  };
}
