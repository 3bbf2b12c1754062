const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

/** The glyph of each code. On a text screen 1-31 and 127 are pictures, not control codes. */
export const GLYPHS: string = [
  ' ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼',
  `${ASCII}⌂`,
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ',
  'áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐',
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀',
  'αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0',
].join('');

const QUESTION_MARK = 63;
const CODES = new Uint8Array(0x2700).fill(QUESTION_MARK);
for (let code = 1; code < 256; code++) CODES[GLYPHS.charCodeAt(code)] = code;

/** The code for a UTF-16 unit, or a question mark where CP437 has no such glyph. */
export function cp437Code(unit: number): number {
  return unit < CODES.length ? CODES[unit] : QUESTION_MARK;
}

export function isCp437(text: string): boolean {
  return [...text].every((glyph) => GLYPHS.includes(glyph));
}
