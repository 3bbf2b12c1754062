import type { Tune } from '../pc/speaker.ts';

/** The first table is drawn before howler is fetched. A hand on the mouse or a moment's wait brings it. */
const FETCH_MILLISECONDS = 1500;

export function openSpeaker(): (tune: Tune) => void {
  let loading: Promise<((tune: Tune) => void) | null> | null = null;
  const load = (): Promise<((tune: Tune) => void) | null> => {
    loading ??= import('./sound.ts').then(
      ({ tunePlayer }) => tunePlayer(),
      () => null, // The game plays without it.
    );
    return loading;
  };
  addEventListener('pointermove', load, { once: true });
  setTimeout(load, FETCH_MILLISECONDS);
  let latest = 0;
  return (tune) => {
    if (navigator.userActivation?.hasBeenActive === false && !navigator.maxTouchPoints) return;
    const turn = ++latest;
    load().then((play) => turn === latest && play?.(tune));
  };
}
