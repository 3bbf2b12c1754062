import { inkOf, type Screen } from '../pc/screen.ts';
import type { Shot } from './shot.ts';

/** Gives a shot what its form cannot say from the other: its palette, its code page, its colours, its blanks. */
export function completed({ screen, form, knowsPalette, knowsCodePage }: Shot, other: Shot): Screen {
  const palette = knowsPalette || !other.knowsPalette ? screen.palette : other.screen.palette;
  const codePage = knowsCodePage || !other.knowsCodePage ? screen.codePage : other.screen.codePage;
  if (form === 'cells') return { ...screen, palette, codePage };

  const glyphOf = (code: number): string => codePage.glyphs[code].replace('\u00a0', ' ');
  const rgbOf = (attribute: number): string => String(screen.palette[inkOf(attribute)]);

  /** ANSI skips blanks, so it says nothing of their ink. RGB cannot tell two attributes of one colour apart. */
  function mayMean(code: number, own: number, theirs: number): boolean {
    const isSameInk = glyphOf(code) === ' ' || (knowsPalette && rgbOf(own) === rgbOf(theirs));
    const isSamePaper = own >> 4 === theirs >> 4;
    // Where both shots are unsure, only one of them may yield.
    return isSameInk && isSamePaper && (other.form === 'cells' || own < theirs);
  }

  const bytes = screen.bytes.slice();
  const theirs = other.screen.bytes;
  for (let at = 0; at < bytes.length; at += 2) {
    if (glyphOf(bytes[at]) === glyphOf(theirs[at])) bytes[at] = theirs[at];
    if (form === 'text' || mayMean(bytes[at], bytes[at + 1], theirs[at + 1])) bytes[at + 1] = theirs[at + 1];
  }
  return { ...screen, bytes, palette, codePage };
}
