/** QBasic's words for its numbered errors. */
const NUMBERED = {
  'NEXT without FOR': 1,
  'Syntax error': 2,
  'RETURN without GOSUB': 3,
  'Out of DATA': 4,
  'Illegal function call': 5,
  Overflow: 6,
  'Out of memory': 7,
  'Label not defined': 8,
  'Subscript out of range': 9,
  'Duplicate definition': 10,
  'Division by zero': 11,
  'Type mismatch': 13,
  'Out of string space': 14,
  'String formula too complex': 16,
  'Function not defined': 18,
  'No RESUME': 19,
  'RESUME without error': 20,
  'Device timeout': 24,
  'Device fault': 25,
  'FOR without NEXT': 26,
  'Out of paper': 27,
  'Out of stack space': 28,
  'WHILE without WEND': 29,
  'WEND without WHILE': 30,
  'Duplicate label': 33,
  'Subprogram not defined': 35,
  'Argument-count mismatch': 37,
  'Array not defined': 38,
  'Variable required': 40,
  'FIELD overflow': 50,
  'Internal error': 51,
  'Bad file name or number': 52,
  'File not found': 53,
  'Bad file mode': 54,
  'File already open': 55,
  'FIELD statement active': 56,
  'Device I/O error': 57,
  'File already exists': 58,
  'Bad record length': 59,
  'Disk full': 61,
  'Input past end of file': 62,
  'Bad record number': 63,
  'Bad file name': 64,
  'Too many files': 67,
  'Device unavailable': 68,
  'Permission denied': 70,
  'Disk not ready': 71,
  'Advanced feature unavailable': 73,
  'Path/File access error': 75,
  'Path not found': 76,
} as const;

const NUMBERS: ReadonlyMap<string, number> = new Map(Object.entries(NUMBERED));

/** What stops a program. It has no stack trace, because a program may trap a million of them. */
export class Fault {
  /** `error` can be trapped. `unsupported` is something that QBasic does and this machine does not. */
  readonly kind: 'error' | 'unsupported';
  readonly message: string;
  /** QBasic gives some of the errors that it finds on loading no number. */
  readonly number: number | null;
  line = 0;

  constructor(message: string, number = NUMBERS.get(message) ?? null, kind: Fault['kind'] = 'error') {
    this.kind = kind;
    this.message = message;
    this.number = number;
  }
}

export function fail(message: keyof typeof NUMBERED, detail?: string): never {
  throw new Fault(detail ? `${message}: ${detail}` : message, NUMBERED[message]);
}

/** For what QBasic refuses before it runs, in words that have no number. */
export function reject(message: string): never {
  throw new Fault(message);
}

export function illegal(): never {
  return fail('Illegal function call');
}

export function within(value: number, least: number, most: number): number {
  return value >= least && value <= most ? value : illegal();
}

export function unsupported(what: string): never {
  throw new Fault(`${what} is not supported`, null, 'unsupported');
}

export function numberedFault(number: number): Fault {
  return new Fault([...NUMBERS].find(([, known]) => known === number)?.[0] ?? 'Unprintable error', number);
}

/** Runs `action`, and gives a fault that names no line yet the one that `line` says. */
export function atLine<T>(line: () => number, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof Fault) error.line ||= line();
    throw error;
  }
}

export function onLine(line: number, fault: Fault): Fault {
  fault.line = line;
  return fault;
}

export function describeFault({ message, number }: Fault): string {
  return number === null ? message : `${message} (error ${number})`;
}
