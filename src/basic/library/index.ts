import { CONTROL_FUNCTIONS, CONTROL_STATEMENTS } from './control.ts';
import { FILE_FUNCTIONS, FILE_STATEMENTS } from './files.ts';
import { FOLDER_STATEMENTS } from './folders.ts';
import { INPUT_FUNCTIONS, INPUT_STATEMENTS } from './input.ts';
import { KEY_FUNCTIONS, KEY_STATEMENTS } from './keys.ts';
import { MATH_FUNCTIONS, MATH_STATEMENTS } from './math.ts';
import { MEMORY_FUNCTIONS, MEMORY_STATEMENTS } from './memory.ts';
import { PACKING_FUNCTIONS } from './packing.ts';
import { PORT_FUNCTIONS, PORT_STATEMENTS } from './ports.ts';
import { PRINT_STATEMENTS } from './print.ts';
import { SCREEN_FUNCTIONS, SCREEN_STATEMENTS } from './screen.ts';
import { SOUND_FUNCTIONS, SOUND_STATEMENTS } from './sound.ts';
import { STRING_FUNCTIONS, STRING_STATEMENTS } from './strings.ts';
import { TIME_FUNCTIONS, TIME_STATEMENTS } from './time.ts';

export const FUNCTIONS = new Map(
  [
    CONTROL_FUNCTIONS,
    FILE_FUNCTIONS,
    INPUT_FUNCTIONS,
    KEY_FUNCTIONS,
    MATH_FUNCTIONS,
    MEMORY_FUNCTIONS,
    PACKING_FUNCTIONS,
    PORT_FUNCTIONS,
    SCREEN_FUNCTIONS,
    SOUND_FUNCTIONS,
    STRING_FUNCTIONS,
    TIME_FUNCTIONS,
  ].flatMap((table) => Object.entries(table)),
);

export const STATEMENTS = new Map(
  [
    CONTROL_STATEMENTS,
    FILE_STATEMENTS,
    FOLDER_STATEMENTS,
    INPUT_STATEMENTS,
    KEY_STATEMENTS,
    MATH_STATEMENTS,
    MEMORY_STATEMENTS,
    PORT_STATEMENTS,
    PRINT_STATEMENTS,
    SCREEN_STATEMENTS,
    SOUND_STATEMENTS,
    STRING_STATEMENTS,
    TIME_STATEMENTS,
  ].flatMap((table) => Object.entries(table)),
);
