/** A key as the BIOS stores it. A key with no character has the code 0. */
export interface Key {
  readonly code: number;
  readonly scan: number;
  /** The scan code of the key itself, whatever is held with it. */
  readonly cap: number;
  /** What is held with it, as the BIOS's flags. */
  readonly shifts: number;
}

export const SHIFT = 2;
export const CTRL = 4;
export const ALT = 8;

const PLAIN_CAPS = "\0\x1b1234567890-=\b\tqwertyuiop[]\r\0asdfghjkl;'`\0\\zxcvbnm,./\0\0\0 ";
const SHIFTED_CAPS = '\0\0!@#$%^&*()_+\0\0QWERTYUIOP{}\0\0ASDFGHJKL:"~\0|ZXCVBNM<>?';

export function characterKey(code: number): Key {
  const character = String.fromCharCode(code);
  const shifted = SHIFTED_CAPS.indexOf(character);
  const scan = Math.max(0, shifted, PLAIN_CAPS.indexOf(character));
  return { code, scan, cap: scan, shifts: shifted > 0 ? SHIFT : 0 };
}

const CHARACTERS = new Map([
  ['enter', 13],
  ['esc', 27],
  ['tab', 9],
  ['backspace', 8],
  ['space', 32],
]);

/** The scan codes of a key with no character: its own, then those alone, with Shift, with Ctrl and with Alt. */
const SCANS = new Map([
  ['home', [71, 71, 71, 119, 151]],
  ['up', [72, 72, 72, 141, 152]],
  ['pgup', [73, 73, 73, 132, 153]],
  ['left', [75, 75, 75, 115, 155]],
  ['right', [77, 77, 77, 116, 157]],
  ['end', [79, 79, 79, 117, 159]],
  ['down', [80, 80, 80, 145, 160]],
  ['pgdn', [81, 81, 81, 118, 161]],
  ['ins', [82, 82, 82, 146, 162]],
  ['del', [83, 83, 83, 147, 163]],
  ['f11', [87, 133, 135, 137, 139]],
  ['f12', [88, 134, 136, 138, 140]],
]);
for (let index = 0; index < 10; index++) {
  SCANS.set(
    `f${index + 1}`,
    [59, 59, 84, 94, 104].map((first) => first + index),
  );
}

/** The browser's names, and others that people write. */
const ALIASES = new Map([
  ['escape', 'esc'],
  ['return', 'enter'],
  ['pageup', 'pgup'],
  ['pagedown', 'pgdn'],
  ['insert', 'ins'],
  ['delete', 'del'],
]);

const WITH_CTRL = new Map([
  [13, 10],
  [8, 127],
  [27, 27],
  [32, 32],
]);
const TAB = 9;

function withShifts(code: number, shifts: number): Key | undefined {
  const plain = { ...characterKey(code), shifts };
  const { cap } = plain;
  if (cap === 0) return undefined;
  if (shifts & ALT) {
    const isInTopRow = cap >= 2 && cap <= 13;
    if (code === TAB) return { ...plain, code: 0, scan: 165 };
    return code === 32 ? plain : { ...plain, code: 0, scan: isInTopRow ? cap + 118 : cap };
  }
  if (shifts & CTRL) {
    if (code === TAB) return { ...plain, code: 0, scan: 148 };
    const control = code >= 64 && code <= 122 ? code & 31 : WITH_CTRL.get(code);
    return control === undefined ? undefined : { ...plain, code: control };
  }
  if (!shifts) return plain;
  return { ...plain, code: code === TAB ? 0 : SHIFTED_CAPS.charCodeAt(cap) || code };
}

/** A name such as "Enter" or "ArrowUp", or a character if something is held. Undefined if the BIOS has no such key. */
export function namedKey(written: string, shifts = 0): Key | undefined {
  const lower = written.toLowerCase().replace(/^arrow/, '');
  const name = ALIASES.get(lower) ?? lower;
  const scans = SCANS.get(name);
  if (scans) {
    const strongest = [SHIFT, CTRL, ALT].findLastIndex((flag) => shifts & flag);
    return { code: 0, scan: scans[strongest + 2], cap: scans[0], shifts };
  }
  const code = name.length === 1 && shifts ? name.charCodeAt(0) : CHARACTERS.get(name);
  return code === undefined ? undefined : withShifts(code, shifts);
}
