import { Howler } from 'howler';
import { TICKS_A_SECOND } from '../../basic/machine/clock.ts';
import type { Machine } from '../../basic/machine/machine.ts';

const VOLUME = 0.1;
/** Notes that would start later than this are dropped, so that a stopped program falls silent. */
const LONGEST_QUEUE_SECONDS = 10;

export interface Beeper {
  attach(machine: Machine): void;
  silence(): void;
}

/** The PC speaker of a running program. Its notes come as they are played, so they go straight to howler's output. */
export function openBeeper(isOn: () => boolean): Beeper {
  const playing = new Set<OscillatorNode>();
  return {
    attach(machine) {
      machine.speaker.onSound = (hertz, startTick, ticks) => {
        const delay = (startTick - machine.clock.ticks) / TICKS_A_SECOND;
        if (
          !isOn() ||
          navigator.userActivation?.hasBeenActive === false ||
          delay > LONGEST_QUEUE_SECONDS ||
          playing.size > 200 ||
          hertz > 20_000
        ) {
          return;
        }
        Howler.autoSuspend = false;
        Howler.volume(); // It makes howler's audio context.
        const context = Howler.ctx;
        if (!context) return;
        if (context.state !== 'running') context.resume().catch(() => undefined);
        const note = new OscillatorNode(context, { type: 'square', frequency: hertz });
        note.connect(new GainNode(context, { gain: VOLUME })).connect(Howler.masterGain);
        note.onended = () => playing.delete(note);
        note.start(context.currentTime + delay);
        note.stop(context.currentTime + delay + ticks / TICKS_A_SECOND);
        playing.add(note);
      };
    },
    silence() {
      for (const note of playing) note.stop();
    },
  };
}
