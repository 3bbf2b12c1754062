import { fail, illegal, within } from '../../errors.ts';
import { TICKS_A_SECOND } from '../../machine/clock.ts';
import type { Machine } from '../../machine/machine.ts';
import { asInteger } from '../../machine/numbers.ts';
import type { Value } from '../../machine/types.ts';
import {
  type Functions,
  numberOf,
  perMachine,
  type Statements,
  statement,
  type Waiting,
  waiting,
} from '../builtin.ts';
import { pointersOf } from './memory.ts';

const musicOf = perMachine(() => ({
  octave: 4,
  length: 4,
  tempo: 120,
  /** How much of a note's time it sounds. */
  share: 7 / 8,
  isBackground: false,
}));

/** A command, its number or the VARPTR$ of one, and its dots. X has the VARPTR$ of a tune. */
const COMMAND = /[ ;]*(?:X(...)|(M *[FBNLS]|[A-G] *[-+#]?|[<>OLNPT]) *(?:=(...)|(\d[\d ]*))?([. ]*)|$)/isy;
const SHARES: Readonly<Record<string, number>> = { MN: 7 / 8, ML: 1, MS: 3 / 4 };
/** The semitones of an octave. Only a black key can be reached by a sharp or a flat. */
const SCALE = 'C D EF G A B';
const SHIFTS: Readonly<Record<string, number>> = { '-': -1, '+': 1, '#': 1 };
/** How many notes and gaps may still be waiting when the program goes on. */
const FOREGROUND_QUEUE = 2;
const BACKGROUND_QUEUE = 38;
const DEEPEST_TUNE = 20;
const STEPS_OF_A_COMMAND = 4;

function* waitForRoom(machine: Machine): Waiting {
  machine.memory.changes += 1;
  while (machine.speaker.length > (musicOf(machine).isBackground ? BACKGROUND_QUEUE : FOREGROUND_QUEUE))
    yield;
}

/** Note 0 is a rest, and octave 2 holds the A of 440 hertz. */
function addNote(machine: Machine, number: number, length: number, dots: number): void {
  const { tempo, share } = musicOf(machine);
  const ticks = (240 / tempo / length) * (2 - 0.5 ** dots) * TICKS_A_SECOND;
  machine.speaker.add(number === 0 ? 0 : 440 * 2 ** ((number - 34) / 12), ticks * share);
  machine.speaker.add(0, ticks * (1 - share), false);
}

function semitoneOf([letter, sign]: string): number {
  const semitone = SCALE.indexOf(letter) + (SHIFTS[sign] ?? 0);
  return sign && SCALE[semitone] !== ' ' ? illegal() : semitone;
}

/** `value` is NaN where there is none. */
function obey(machine: Machine, command: string, value: number, dots: number): void {
  const music = musicOf(machine);
  if (dots > 0 && !/^[A-GNP]/.test(command)) illegal();
  if (command === 'O') {
    music.octave = within(value, 0, 6);
  } else if (command === '<' || command === '>') {
    music.octave = Math.max(0, Math.min(6, music.octave + (command === '<' ? -1 : 1)));
  } else if (command === 'L') {
    music.length = within(value, 1, 64);
  } else if (command === 'T') {
    music.tempo = within(value, 32, 255);
  } else if (command === 'N') {
    addNote(machine, within(value, 0, 84), music.length, dots);
  } else if (command === 'P') {
    if (value !== 0) addNote(machine, 0, within(value, 1, 64), dots);
  } else if (command === 'MF' || command === 'MB') {
    music.isBackground = command === 'MB';
  } else if (command in SHARES) {
    music.share = SHARES[command];
  } else {
    addNote(machine, 12 * music.octave + semitoneOf(command) + 1, within(value || music.length, 1, 64), dots);
  }
}

function pointedAt(machine: Machine, pointer: string): Value {
  return machine.memory.read(pointersOf(machine).get(pointer) ?? illegal());
}

function* play(machine: Machine, tune: Value, depth: number): Waiting {
  if (typeof tune !== 'string') fail('Type mismatch');
  if (depth > DEEPEST_TUNE) fail('Out of stack space');
  for (let at = 0; at < tune.length; ) {
    COMMAND.lastIndex = at;
    const [whole, inner, command, pointer, digits, dots] = COMMAND.exec(tune) ?? illegal();
    at += whole.length;
    machine.clock.spend(STEPS_OF_A_COMMAND + (whole.length >> 4));
    if (machine.clock.left <= 0) yield;
    if (inner) yield* play(machine, pointedAt(machine, inner), depth + 1);
    if (!command) continue;
    const given = pointer ? pointedAt(machine, pointer) : Number(digits?.replaceAll(' ', ''));
    if (typeof given === 'string') fail('Type mismatch');
    obey(
      machine,
      command.replaceAll(' ', '').toUpperCase(),
      pointer ? asInteger(given) : given,
      dots.split('.').length - 1,
    );
    yield* waitForRoom(machine);
  }
}

export const SOUND_STATEMENTS: Statements = {
  BEEP: statement([], ({ console }) => console.write('\x07')),
  SOUND: waiting(['int', 'real'], function* (machine, hertz, ticks) {
    if (within(ticks, 0, 65535) === 0) machine.speaker.stop();
    else machine.speaker.add(hertz === 0 ? 0 : within(hertz, 37, 32767), ticks);
    yield* waitForRoom(machine);
  }),
  PLAY: waiting(['text'], (machine, tune) => play(machine, tune, 0)),
};

export const SOUND_FUNCTIONS: Functions = {
  PLAY: numberOf('integer', ['real'], (machine) => {
    machine.poll();
    return machine.speaker.notesWaiting;
  }),
};
