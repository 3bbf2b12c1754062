import { lookAlike } from '../basic/source.ts';

/** A string, a comment or DATA, which may hold any letters; or else a word. */
const PIECE = /"[^"\n]*"?|'.*|\bREM\b.*|\bDATA\b(?:"[^"\n]*"?|[^:\n"]+)*|[\p{L}\d.]+|[“”„«»‘’–—−]/giu;

/** Puts Latin letters and digits for their Cyrillic look-alikes, outside strings and comments. */
export function mendLookAlikes(text: string): string {
  const mendWord = (piece: string): string => {
    if (/^("|'|REM\b|DATA\b)/i.test(piece)) return piece;
    // A word of digits and round letters is a number.
    const digits = /^[\d.ОоЗб]+$/.test(piece) ? piece.replace(/[Оо]/g, '0') : piece;
    return [...digits].map((character) => lookAlike(character) ?? character).join('');
  };
  // Quotes come first, because they decide what is a string. So does a REM or DATA with a look-alike in it.
  const quoted = text.replace(/"[^"\n]*"?|'.*|[“„«]([^“”„«»"\n]*)[”“»]|[‘’].*/g, (piece, inside) =>
    inside !== undefined ? `"${inside}"` : piece.replace(/^[‘’]/, "'"),
  );
  const keyed = quoted.replace(/^[ \t\d]{0,20}(R[EЕ][MМ]|D[AА][TТ][AА])(?= )/gim, (word) =>
    [...word].map((letter) => lookAlike(letter) ?? letter).join(''),
  );
  return keyed.replace(PIECE, mendWord);
}
