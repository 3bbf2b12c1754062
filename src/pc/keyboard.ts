/** A key as the BIOS stores it. A key with no character has the code 0. */
export interface Key {
  readonly code: number;
  readonly scan: number;
}

const SCAN_ROWS = [
  "\0\x1b1234567890-=\b\tqwertyuiop[]\r\0asdfghjkl;'`\0\\zxcvbnm,./\0\0\0 ",
  '\0\0!@#$%^&*()_+\0\0QWERTYUIOP{}\0\0ASDFGHJKL:"~\0|ZXCVBNM<>?',
];

export function characterKey(code: number): Key {
  return { code, scan: Math.max(0, ...SCAN_ROWS.map((row) => row.indexOf(String.fromCharCode(code)))) };
}

const CHARACTERS = { enter: 13, esc: 27, tab: 9, backspace: 8 };
const SCANS = {
  home: 71,
  up: 72,
  pgup: 73,
  left: 75,
  right: 77,
  end: 79,
  down: 80,
  pgdn: 81,
  ins: 82,
  del: 83,
};

/** By name, in lower case. */
export const NAMED_KEYS: ReadonlyMap<string, Key> = new Map<string, Key>([
  ...Object.entries(CHARACTERS).map(([name, code]): [string, Key] => [name, characterKey(code)]),
  ...Object.entries(SCANS).map(([name, scan]): [string, Key] => [name, { code: 0, scan }]),
  ...Array.from({ length: 10 }, (_, index): [string, Key] => [
    `f${index + 1}`,
    { code: 0, scan: 59 + index },
  ]),
]);
