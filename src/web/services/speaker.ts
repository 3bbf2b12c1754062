import type { Tune } from '../../pc/speaker.ts';

import { soon } from './parts.ts';

export function openSpeaker(): (tune: Tune) => void {
  let loading: Promise<((tune: Tune) => void) | null> | null = null;
  const load = (): Promise<((tune: Tune) => void) | null> => {
    loading ??= import('./sound.ts').then(
      ({ tunePlayer }) => tunePlayer(),
      () => null, // The game plays without it.
    );
    return loading;
  };
  soon(load);
  let latest = 0;
  return (tune) => {
    if (navigator.userActivation?.hasBeenActive === false && !navigator.maxTouchPoints) return;
    const turn = ++latest;
    load().then((play) => turn === latest && play?.(tune));
  };
}
