const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
/** On a text screen 1-31 and 127 are pictures, not control codes. */
const LOWER_HALF = ` ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼${ASCII}⌂`;
const QUESTION_MARK = 63;

export interface CodePage {
  readonly number: number;
  /** The glyph of each code. */
  readonly glyphs: string;
  /** The code for each UTF-16 unit: its own, a stand-in's, or a question mark's. */
  readonly codes: Uint8Array;
  /** The glyphs that code page 437 lacks, by the height of the font. */
  readonly bitmaps: Readonly<Record<number, Readonly<Record<string, string>>>>;
}

export function makeCodePage(
  number: number,
  upperHalf: string,
  bitmaps: CodePage['bitmaps'] = {},
  standIns: Readonly<Record<string, string>> = {},
): CodePage {
  const glyphs = LOWER_HALF + upperHalf;
  const codes = new Uint8Array(0x2700).fill(QUESTION_MARK);
  for (let code = 255; code > 0; code--) codes[glyphs.charCodeAt(code)] = code;
  for (const [missing, standIn] of Object.entries(standIns)) {
    codes[missing.charCodeAt(0)] = codes[standIn.charCodeAt(0)];
  }
  return { number, glyphs, codes, bitmaps };
}

export const CP437: CodePage = makeCodePage(
  437,
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
    '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0',
);

export function codeOf({ codes }: CodePage, unit: number): number {
  return unit < codes.length ? codes[unit] : QUESTION_MARK;
}
