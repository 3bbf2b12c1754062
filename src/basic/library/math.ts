import { nextSeed, randomized, reseeded } from '../../pc/rnd.ts';
import { illegal } from '../errors.ts';
import { asDouble, asSingle } from '../machine/numbers.ts';
import { type Functions, numberOf, type Statements, statement, waiting } from './builtin.ts';
import { askForItems } from './io/input.ts';

export const MATH_FUNCTIONS: Functions = {
  ATN: numberOf('real', ['real'], (_, value) => Math.atan(value)),
  COS: numberOf('real', ['real'], (_, value) => Math.cos(value)),
  SIN: numberOf('real', ['real'], (_, value) => Math.sin(value)),
  TAN: numberOf('real', ['real'], (_, value) => Math.tan(value)),
  EXP: numberOf('real', ['real'], (_, value) => asDouble(Math.exp(value))),
  LOG: numberOf('real', ['real'], (_, value) => (value > 0 ? Math.log(value) : illegal())),
  SQR: numberOf('real', ['real'], (_, value) => (value >= 0 ? Math.sqrt(value) : illegal())),
  CINT: numberOf('integer', ['int'], (_, value) => value),
  CLNG: numberOf('long', ['long'], (_, value) => value),
  // The value stays in the coprocessor, so it loses no digits until it is stored or printed.
  CSNG: numberOf('single', ['real'], (_, value) => value),
  CDBL: numberOf('double', ['real'], (_, value) => value),
  ABS: numberOf('same', ['real'], (_, value) => Math.abs(value)),
  INT: numberOf('same', ['sharp'], (_, value) => Math.floor(value)),
  FIX: numberOf('same', ['sharp'], (_, value) => Math.trunc(value) + 0),
  SGN: numberOf('integer', ['real'], (_, value) => Math.sign(value) | 0),
  RND: numberOf('single', ['real?'], (machine, argument = 1) => {
    machine.seed = nextSeed(machine.seed, asSingle(argument));
    return machine.seed / 2 ** 24;
  }),
};

export const MATH_STATEMENTS: Statements = {
  RANDOMIZE: statement(['real'], (machine, value) => {
    machine.seed = randomized(machine.seed, value);
  }),
  'RANDOMIZE by asking': waiting([], function* (machine) {
    const [value] = yield* askForItems(machine, 'Random-number seed (-32768 to 32767)? ', false, ['integer']);
    machine.seed = reseeded(machine.seed, Number(value));
  }),
};
