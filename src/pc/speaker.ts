/** A frequency in hertz and a length in clock ticks, as SOUND takes them. */
type Note = readonly [number, number];

/** The tunes of the listing's Tone, in the order of its constants. */
export const TUNES = {
  pick: [[880, 0.4]],
  move: [
    [523, 0.4],
    [784, 0.5],
  ],
  turn: [[330, 0.3]],
  refusal: [
    [147, 1],
    [110, 2],
  ],
  win: [
    [523, 2],
    [659, 2],
    [784, 2],
    [1047, 4],
    [784, 2],
    [1047, 8],
  ],
} satisfies Record<string, Note[]>;
export type Tune = keyof typeof TUNES;

export const SAMPLE_RATE = 44100;
const TIMER_HERTZ = 1193182;
const TICK_SECONDS = 65536 / TIMER_HERTZ;

/** A tune as 8-bit samples of the PC speaker, whose cone is either in or out. */
export function tone(tune: Tune): Uint8Array {
  const samples: number[] = [];
  for (const [hertz, ticks] of TUNES[tune]) {
    // The timer chip divides its clock by a whole number.
    const pitch = TIMER_HERTZ / Math.round(TIMER_HERTZ / hertz);
    for (let index = 0; index < ticks * TICK_SECONDS * SAMPLE_RATE; index++) {
      samples.push(((index * pitch) / SAMPLE_RATE) % 1 < 0.5 ? 192 : 64);
    }
  }
  return Uint8Array.from(samples);
}

/** 8-bit mono samples as a WAV file. */
export function wavFile(samples: Uint8Array): Uint8Array<ArrayBuffer> {
  const tag = (text: string): number[] => [...text].map((letter) => letter.charCodeAt(0));
  const short = (value: number): number[] => [value & 255, (value >> 8) & 255];
  const long = (value: number): number[] => [...short(value), ...short(value >> 16)];
  const pcm = 1;
  const channels = 1;
  const bytesASample = 1;
  const header = [
    tag('RIFF'),
    long(36 + samples.length),
    tag('WAVEfmt '),
    long(16),
    short(pcm),
    short(channels),
    long(SAMPLE_RATE),
    long(SAMPLE_RATE * bytesASample),
    short(bytesASample),
    short(8 * bytesASample),
    tag('data'),
    long(samples.length),
  ].flat();
  const file = new Uint8Array(header.length + samples.length);
  file.set(header);
  file.set(samples, header.length);
  return file;
}
