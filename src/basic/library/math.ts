import { nextSeed } from '../../pc/rnd.ts';
import { asDouble, asSingle, type Code, converted, narrowed } from '../compile/code.ts';
import { realType } from '../compile/operators.ts';
import { illegal } from '../errors.ts';
import type { Machine } from '../machine/machine.ts';
import type { NumberType } from '../syntax/tree.ts';
import { type Args, type Functions, integer, type Statements } from './args.ts';
import { askForItems } from './input.ts';

function real(calculate: (value: number) => number): (args: Args) => Code {
  return (args) => {
    const { type, get } = args.number();
    return { type: realType(type), get: () => calculate(get()) };
  };
}

function conversion(type: NumberType): (args: Args) => Code {
  return (args) => ({ type, get: converted(args.code(), type) });
}

export const MATH_FUNCTIONS: Functions = {
  ATN: real(Math.atan),
  COS: real(Math.cos),
  SIN: real(Math.sin),
  TAN: real(Math.tan),
  EXP: real((value) => asDouble(Math.exp(value))),
  LOG: real((value) => (value > 0 ? Math.log(value) : illegal())),
  SQR: real((value) => (value >= 0 ? Math.sqrt(value) : illegal())),
  CINT: conversion('integer'),
  CLNG: conversion('long'),
  CSNG: conversion('single'),
  CDBL: conversion('double'),
  ABS(args) {
    const { type, get } = args.number();
    return {
      type,
      get:
        type === 'integer' || type === 'long' ? () => narrowed(type, Math.abs(get())) : () => Math.abs(get()),
    };
  },
  INT(args) {
    const { type, get } = args.number();
    return { type, get: () => Math.floor(get()) };
  },
  FIX(args) {
    const { type, get } = args.number();
    return { type, get: () => Math.trunc(get()) + 0 };
  },
  SGN(args) {
    const get = args.real();
    return integer(() => Math.sign(get()) | 0);
  },
  RND(args) {
    const { machine } = args;
    const argument = args.optional(args.real) ?? (() => 1);
    const get = (): number => {
      const given = asSingle(argument());
      machine.seed = nextSeed(machine.seed, given);
      return machine.seed / 2 ** 24;
    };
    return { type: 'single', get };
  },
};

/** The two high words of the double replace the seed's two high bytes. So only 65,536 seeds can be had. */
function randomize(machine: Machine, value: number): void {
  const [, , third, fourth] = new Uint16Array(Float64Array.of(value).buffer);
  machine.seed = (machine.seed & 0xff) | ((third ^ fourth) << 8);
}

export const MATH_STATEMENTS: Statements = {
  RANDOMIZE(args) {
    const { machine } = args;
    const seed = args.optional(args.real);
    if (seed) {
      args.run(() => randomize(machine, seed()));
    } else {
      askForItems(args, 'Random-number seed (-32768 to 32767)? ', ['integer'], ([value]) =>
        randomize(machine, Number(value)),
      );
    }
  },
};
