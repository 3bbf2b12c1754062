import { CONTROL_FUNCTIONS, CONTROL_STATEMENTS } from './control.ts';
import { MEMORY_FUNCTIONS, MEMORY_STATEMENTS } from './hardware/memory.ts';
import { PORT_FUNCTIONS, PORT_STATEMENTS } from './hardware/ports.ts';
import { SOUND_FUNCTIONS, SOUND_STATEMENTS } from './hardware/sound.ts';
import { TIME_FUNCTIONS, TIME_STATEMENTS } from './hardware/time.ts';
import { DEVICE_STATEMENTS } from './io/devices.ts';
import { FILE_FUNCTIONS, FILE_STATEMENTS } from './io/files.ts';
import { FOLDER_STATEMENTS } from './io/folders.ts';
import { INPUT_FUNCTIONS, INPUT_STATEMENTS } from './io/input.ts';
import { KEY_FUNCTIONS, KEY_STATEMENTS } from './io/keys.ts';
import { PRINT_STATEMENTS } from './io/print.ts';
import { RECORD_STATEMENTS } from './io/records.ts';
import { SCREEN_FUNCTIONS, SCREEN_STATEMENTS } from './io/screen.ts';
import { MATH_FUNCTIONS, MATH_STATEMENTS } from './math.ts';
import { PACKING_FUNCTIONS } from './text/packing.ts';
import { STRING_FUNCTIONS, STRING_STATEMENTS } from './text/strings.ts';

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

/** A name of several words is a step that the parser makes. */
export const STATEMENTS = new Map(
  [
    CONTROL_STATEMENTS,
    DEVICE_STATEMENTS,
    FILE_STATEMENTS,
    FOLDER_STATEMENTS,
    INPUT_STATEMENTS,
    KEY_STATEMENTS,
    MATH_STATEMENTS,
    MEMORY_STATEMENTS,
    PORT_STATEMENTS,
    PRINT_STATEMENTS,
    RECORD_STATEMENTS,
    SCREEN_STATEMENTS,
    SOUND_STATEMENTS,
    STRING_STATEMENTS,
    TIME_STATEMENTS,
  ].flatMap((table) => Object.entries(table)),
);
