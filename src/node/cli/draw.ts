import { InputError } from '../../input/error.ts';
import { readDump } from '../../pc/dump.ts';
import { SOLIT_PALETTE, VGA_PALETTE } from '../../pc/palette.ts';
import { rasterise } from '../../pc/raster.ts';
import { parseChoice } from '../../session/setup.ts';
import { encodePng } from '../png.ts';
import type { Command } from './arguments.ts';
import { readInput, writeOutput } from './files.ts';

export const draw: Command = {
  help: `Usage: solit draw DUMP -o FILE.png [--palette vga|solit]

Renders a dump of a text screen from anywhere: 4,000 raw bytes (6,880 on 43 lines),
or QBasic's BSAVE form. DUMP may be -, standard input. The palette is the standard
VGA one, unless you ask for the game's.`,
  options: ['output', 'palette'],
  files: ['DUMP'],
  async run({ options, files }) {
    const isOurs = parseChoice('--palette', ['vga', 'solit'], options.palette ?? 'vga') === 'solit';
    const screen = readInput(files[0], (bytes) => {
      const dump = readDump(bytes);
      if (dump) return dump;
      throw new InputError(
        `The dump has the wrong size, ${bytes.length} bytes. Expected 4,000 (6,880 on 43 lines), or 7 more from BSAVE.`,
      );
    });
    await writeOutput(options.output, encodePng(rasterise(screen, isOurs ? SOLIT_PALETTE : VGA_PALETTE)));
  },
};
