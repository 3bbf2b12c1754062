// The VGA card in its text modes: pages, palette and the cursor's shape.
import type { CodePage } from '../../pc/code-pages/code-page.ts';
import { biosMode } from '../../pc/modes.ts';
import { dacColour, egaColour, type Palette, STANDARD_COLOURS } from '../../pc/palette.ts';
import { blank, type Screen, type Size } from '../../pc/screen.ts';
import { VIDEO_BYTES, VIDEO_START } from './memory.ts';

export class Video implements Size {
  columns = 80;
  rows = 25;
  activePage = 0;
  visiblePage = 0;
  /** SCREEN's second argument. A VGA card ignores it, but a change of it sets the mode anew. */
  hasColourBurst = true;
  /** The colour number of each attribute, and three levels of 0-63 for each colour number. */
  attributes: number[] = [];
  readonly levels = new Uint8Array(768);
  readonly memory: Uint8Array;
  private readonly codePage: CodePage;
  private palette: Palette | null = null;

  constructor(bytes: Uint8Array, codePage: CodePage) {
    this.memory = bytes.subarray(VIDEO_START, VIDEO_START + VIDEO_BYTES);
    this.codePage = codePage;
    this.setMode(80, 25);
  }

  setMode(columns: number, rows: number): void {
    this.columns = columns;
    this.rows = rows;
    this.activePage = 0;
    this.visiblePage = 0;
    blank(this.memory, 7);
    this.resetPalette();
  }

  resetPalette(): void {
    this.attributes = [...STANDARD_COLOURS];
    for (let colour = 0; colour < 64; colour++) {
      this.levels.set(
        egaColour(colour).map((level) => level >> 2),
        3 * colour,
      );
    }
    this.paletteChanged();
  }

  paletteChanged(): void {
    this.palette = null;
  }

  get pageSize(): number {
    return Math.ceil((this.columns * this.rows * 2) / 0x800) * 0x800;
  }

  get pageCount(): number {
    return Math.min(8, VIDEO_BYTES / this.pageSize);
  }

  page(number: number): Uint8Array {
    const start = number * this.pageSize;
    return this.memory.subarray(start, start + this.columns * this.rows * 2);
  }

  /** The visible page. Its bytes are the video memory itself. */
  screen(): Screen {
    this.palette ??= this.attributes.map((colour) => dacColour(this.levels.subarray(3 * colour)));
    return {
      ...biosMode(this.columns, this.rows),
      codePage: this.codePage,
      palette: this.palette,
      bytes: this.page(this.visiblePage),
    };
  }
}
