import { illegal, unsupported } from '../errors.ts';
import { type Machine, TICKS_A_SECOND } from '../machine/machine.ts';
import { type Args, type Functions, integer, type Statements, within } from './args.ts';

interface Music {
  octave: number;
  length: number;
  tempo: number;
  /** How much of a note's time it sounds. */
  share: number;
  isBackground: boolean;
}

const musicOf = new WeakMap<Machine, Music>();

function music(machine: Machine): Music {
  const state = musicOf.get(machine) ?? {
    octave: 4,
    length: 4,
    tempo: 120,
    share: 7 / 8,
    isBackground: false,
  };
  musicOf.set(machine, state);
  return state;
}

const COMMAND = /(M[FBNLS]|[A-G][-+#]?|[<>OLNPTX])(\d*)(\.*)|(.)/gs;
const SHARES: Readonly<Record<string, number>> = { MN: 7 / 8, ML: 1, MS: 3 / 4 };
/** In the background the program runs on, until about this much music is waiting. */
const BACKGROUND_TICKS = 150;

function play(machine: Machine, tune: string): void {
  const state = music(machine);
  const note = (number: number, length: number, dots: string): void => {
    const ticks = (240 / state.tempo / length) * (2 - 0.5 ** dots.length) * TICKS_A_SECOND;
    // Octave 2 holds the A of 440 hertz.
    machine.sound(number === 0 ? 0 : 440 * 2 ** ((number - 34) / 12), ticks * state.share);
    machine.sound(0, ticks * (1 - state.share));
    machine.left -= 1;
  };
  for (const [, command, digits, dots, stray] of tune.toUpperCase().replace(/[ ;]/g, '').matchAll(COMMAND)) {
    const value = digits === '' ? Number.NaN : Number(digits);
    if (command === 'X' || stray === '=') {
      unsupported('PLAY of a variable');
    } else if (stray) {
      illegal();
    } else if (command === 'O') {
      state.octave = within(value, 0, 6);
    } else if (command === '<' || command === '>') {
      state.octave = Math.max(0, Math.min(6, state.octave + (command === '<' ? -1 : 1)));
    } else if (command === 'L') {
      state.length = within(value, 1, 64);
    } else if (command === 'T') {
      state.tempo = within(value, 32, 255);
    } else if (command === 'N') {
      note(within(value, 0, 84), state.length, dots);
    } else if (command === 'P') {
      value === 0 || note(0, within(value, 1, 64), dots);
    } else if (command === 'MF' || command === 'MB') {
      state.isBackground = command === 'MB';
    } else if (command[0] === 'M') {
      state.share = SHARES[command];
    } else {
      const step = 'C D EF G A B'.indexOf(command[0]) + (command[1] === '-' ? -1 : command.length - 1);
      note(12 * state.octave + step + 1, value ? within(value, 1, 64) : state.length, dots);
    }
  }
}

function waitForSpeaker({ compiler, machine }: Args): void {
  compiler.waitUntil(
    () => machine.soundUntil - machine.ticks < (music(machine).isBackground ? BACKGROUND_TICKS : 1),
  );
}

export const SOUND_STATEMENTS: Statements = {
  BEEP(args) {
    args.run(() => args.machine.console.write('\x07'));
    waitForSpeaker(args);
  },
  SOUND(args) {
    const { machine } = args;
    const getHertz = args.int();
    const getTicks = args.real();
    args.run(() => {
      const hertz = getHertz();
      const ticks = within(getTicks(), 0, 65535);
      if (ticks === 0) machine.soundUntil = 0;
      else machine.sound(hertz === 0 ? 0 : within(hertz, 37, 32767), ticks);
    });
    waitForSpeaker(args);
  },
  PLAY(args) {
    const tune = args.text();
    args.run(() => play(args.machine, tune()));
    waitForSpeaker(args);
  },
};

export const SOUND_FUNCTIONS: Functions = {
  /** How many notes are waiting, judged by the time that they will take. */
  PLAY(args) {
    const {
      machine,
      compiler: { pc },
    } = args;
    args.code();
    return integer(() => {
      const { tempo, length } = music(machine);
      machine.poll(pc);
      return Math.min(
        32,
        Math.max(
          0,
          Math.floor((machine.soundUntil - machine.ticks) / ((240 / tempo / length) * TICKS_A_SECOND)),
        ),
      );
    });
  },
};
