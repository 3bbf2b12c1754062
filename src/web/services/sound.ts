import { Howl, Howler } from 'howler';
import { type Tune, tone, wavFile } from '../../pc/speaker.ts';

declare module 'howler' {
  interface HowlerGlobal {
    /** What howler believes its audio context to be doing. Its types leave this out. */
    state: AudioContextState;
  }
}

/** A tune that cannot start within this time is dropped, so that none comes late or in a heap. */
const PATIENCE_MILLISECONDS = 250;

export function tunePlayer(): (tune: Tune) => void {
  const howls = new Map<Tune, Howl>();
  let wanted: { tune: Tune; time: number } | null = null;
  Howler.autoSuspend = false;

  function playWanted(): void {
    if (!wanted || performance.now() - wanted.time > PATIENCE_MILLISECONDS) return;
    const howl = howlFor(wanted.tune);
    // A browser suspends audio before the first gesture and in the background.
    if (Howler.usingWebAudio && Howler.ctx.state !== 'running') {
      Howler.ctx.resume().then(() => Howler.ctx.state === 'running' && playWanted(), drop);
    } else if (howl.state() === 'loaded') {
      Howler.state = 'running'; // howler waits for its own resume otherwise
      howl.play();
      drop();
    }
  }

  function drop(): void {
    wanted = null;
  }

  function howlFor(tune: Tune): Howl {
    const howl =
      howls.get(tune) ??
      new Howl({
        src: [
          `data:audio/wav;base64,${btoa(Array.from(wavFile(tone(tune)), (byte) => String.fromCharCode(byte)).join(''))}`,
        ],
        volume: 0.2,
        onload: playWanted,
      });
    howls.set(tune, howl);
    return howl;
  }

  return (tune) => {
    wanted = { tune, time: performance.now() };
    // Play never waits for sound: the screen is painted first.
    setTimeout(playWanted);
  };
}
