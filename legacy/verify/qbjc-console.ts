import type { RuntimePlatform } from 'qbjc';
import { biosMode } from '../../src/pc/modes.ts';
import { SOLIT_PALETTE } from '../../src/pc/palette.ts';
import { openScreen, type Screen } from '../../src/pc/screen.ts';
import type { Lines } from '../../src/table/layout.ts';

const COLUMNS = 80;

/** The names that qbjc gives to colours 0-15. */
const COLOURS = [
  ...['black', 'blue', 'green', 'cyan', 'red', 'magenta', 'yellow', 'white', 'gray', 'blueBright'],
  ...['greenBright', 'cyanBright', 'redBright', 'magentaBright', 'yellowBright', 'whiteBright'],
];

/** LOCATE, COLOR, PRINT and CLS for qbjc. It shares no code with the port's, so that a fault there shows. */
export function openConsole(rows: Lines): { screen: Screen; platform: RuntimePlatform } {
  const screen = openScreen(biosMode(COLUMNS, rows), SOLIT_PALETTE);
  const { bytes } = screen;
  let x = 0;
  let y = 0;
  let ink = 7;
  let paper = 0;
  const put = (cell: number, code: number): void => {
    bytes[2 * cell] = code;
    bytes[2 * cell + 1] = 16 * paper + ink;
  };
  const absent = (): Promise<never> => Promise.reject(new Error('Only the hardware procedures may do that.'));
  const platform: RuntimePlatform = {
    defaultStmtExecutionDelayUs: 0,
    shouldStopExecution: false,
    async print(text) {
      if (x + text.length > COLUMNS || text.includes('\n')) {
        throw new Error('PRINT runs past the end of the row.');
      }
      for (let index = 0; index < text.length; index++) put(y * COLUMNS + x++, text.charCodeAt(index));
    },
    async moveCursorTo(column, row) {
      if (column < 0 || column >= COLUMNS || row < 0 || row >= rows) {
        throw new Error('Illegal function call in LOCATE.');
      }
      x = column;
      y = row;
    },
    async clearScreen() {
      for (let cell = 0; cell < rows * COLUMNS; cell++) put(cell, 32);
      x = 0;
      y = 0;
    },
    async setFgColor(name) {
      ink = COLOURS.indexOf(name);
    },
    async setBgColor(name) {
      paper = COLOURS.indexOf(name) % 8;
    },
    getCursorPosition: async () => ({ x, y }),
    getScreenSize: async () => ({ rows, cols: COLUMNS }),
    setCursorVisibility: async () => undefined,
    loadCompiledModule: absent,
    delay: absent,
    inputLine: absent,
    getChar: absent,
    beep: absent,
  };
  return { screen, platform };
}
