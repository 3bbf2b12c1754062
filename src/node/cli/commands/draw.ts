import { parseChoice } from '../../../input/choice.ts';
import { printable } from '../../../input/error.ts';
import { SOLIT_PALETTE, VGA_PALETTE } from '../../../pc/palette.ts';
import type { Screen } from '../../../pc/screen.ts';
import { cellsOf } from '../../../screens/comparison.ts';
import { withScreenMembers } from '../../screen-members.ts';
import type { CliCommand } from '../arguments.ts';
import { nameOf, underName, writeOutput } from '../files.ts';
import { checkEnding, chooseFormat, SCREEN_FORMATS } from '../formats.ts';
import { noteAssumedPage, PROGRAM_OPTIONS, screenFile, screenReading } from '../program.ts';

/** What a terminal or a picture showed, and the output will not. */
function notesOnLoss({ effects }: Screen, format = 'png'): string[] {
  const all = [...(effects?.values() ?? [])];
  const styles = [
    ...new Set(all.flatMap(({ style, foreign }) => [foreign ?? [], style?.split(', ') ?? []].flat())),
  ];
  const isRounded = format === 'bin' && all.some(({ ink, paper }) => ink ?? paper);
  return [
    ...(styles.length > 0 && format !== 'screen'
      ? [`A VGA card cannot show ${styles.slice(0, 8).join(', ')}, so that is left out.`]
      : []),
    ...(isRounded ? ["Its colours are rounded to the palette's sixteen."] : []),
  ];
}

export const draw: CliCommand = {
  help: `Usage: solit draw DUMP -o FILE.png [--palette vga|solit] [--size 40x25] [--codepage N]

Renders a text screen from anywhere: a raw dump, BSAVE, XBIN, ANSI, plain text, a snapshot
file, a PNG, or a .BAS program, which takes the options of run. DUMP may be -, standard input.

  --palette vga|solit      the default is the file's own, or else the standard VGA one
  --size COLUMNSxROWS      where the bytes cannot tell it
  --codepage 437|850|866   the same
  --format F               png, the default; or text, ansi, bin or screen`,
  options: ['output', 'palette', 'size', 'format', ...PROGRAM_OPTIONS],
  files: ['DUMP'],
  async run({ options, files: [path] }) {
    const chosen =
      options.palette &&
      { vga: VGA_PALETTE, solit: SOLIT_PALETTE }[
        parseChoice('--palette', ['vga', 'solit'] as const, options.palette)
      ];
    checkEnding(options.output, ['png']);
    const format = chooseFormat(SCREEN_FORMATS, { format: options.format }, 'png');
    const reading = screenReading(options);
    const read = screenFile(path, options)(reading);
    const shot = underName(path, () => cellsOf(read, reading));
    for (const note of [...(shot.notes ?? []), ...notesOnLoss(shot.screen, options.format)]) {
      console.error(printable(`solit: ${nameOf(path)}: ${note}`));
    }
    if (!reading.codePage) noteAssumedPage(path, shot);
    const shown = { ...shot, screen: { ...shot.screen, palette: chosen || shot.screen.palette } };
    await writeOutput(options.output, format(withScreenMembers({}, () => shown)));
  },
};
