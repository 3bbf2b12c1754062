import { exactCode } from '../../pc/code-pages/all.ts';
import type { CodePage } from '../../pc/code-pages/code-page.ts';
import { fail, reject } from '../errors.ts';
import { lookAlike } from '../source.ts';

export interface Token {
  /** `end` closes a line. `data` is all the text of a DATA statement. */
  readonly kind: 'word' | 'number' | 'string' | 'sign' | 'data' | 'end';
  /** A word is in capitals, with its type's sign. A string is in the code page's bytes, without its quotes. */
  readonly text: string;
  readonly column: number;
  readonly written: string;
}

const TOKEN =
  /([\s\p{Cf}]*)(?:([a-z][a-z\d.]*[%&!#$]?|\.[a-z][a-z\d.]*[%&!#$]?)|((?:\d+\.?\d*|\.\d+)(?:[ed][-+]?\d+|[ed](?![a-z])|[%&!#])?|&h[\da-f]+[%&]?|&o?[0-7]+[%&]?)|"([^"]*)"?|(< *[>=]|> *[<=]|= *[<>]|[-+*/\\^=<>()[\],;:#?'])|(.|$))/isuy;
const LONGEST_NAME = 40;
/** QBasic's editor joins the two words. */
const SPACED_JUMP = /[ \t]+(TO|SUB)(?![a-z\d.%&!#$])/iy;
const DATA = /(?:"[^"]*"?|[^:"]+)*/y;
/** QBasic's editor respells these as it loads a line, so even `a[1)` is right. */
const SPELLINGS: Readonly<Record<string, string>> = {
  '><': '<>',
  '=<': '<=',
  '=>': '>=',
  '[': '(',
  ']': ')',
};
const NOT_ASCII = /[^\t -~]/gu;

function inBytes(text: string, codePage: CodePage): string {
  return text.replace(NOT_ASCII, (character) => {
    const code = exactCode(codePage, character);
    return code >= 0
      ? String.fromCharCode(code)
      : reject(`"${character}" is not in code page ${codePage.number}`);
  });
}

function stray(character: string, column: number): never {
  const twin = lookAlike(character);
  const isCyrillic = /\p{Script=Cyrillic}/u.test(character);
  const name = /\p{C}/u.test(character)
    ? `the code ${character.charCodeAt(0)}`
    : `${isCyrillic ? 'the Cyrillic letter ' : ''}"${character}"`;
  return fail(
    'Syntax error',
    `${name} in column ${column}${twin ? ` only looks like ${isCyrillic ? 'a Latin one or a digit' : twin}` : ''}`,
  );
}

/** The tokens of one line. A comment leaves only its metacommand, such as $DYNAMIC. */
export function scanLine(line: string, codePage: CodePage): Token[] {
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (;;) {
    const found = TOKEN.exec(line);
    if (!found || found[6] === '') break;
    const [, space, word, number, string, sign, other] = found;
    const column = found.index + space.length + 1;
    const add = (kind: Token['kind'], text: string): number =>
      tokens.push({ kind, text, column, written: word ?? sign ?? text });
    const upper = (word ?? number)?.toUpperCase();
    if (sign === "'" || /^REM(\.|$)/.test(upper)) {
      const meta = /^\s*\$(DYNAMIC|STATIC|INCLUDE)\b/i.exec(line.slice(TOKEN.lastIndex));
      if (meta) add('sign', ':');
      if (meta) add('word', `$${meta[1].toUpperCase()}`);
      else if (!sign) add('word', 'REM');
      break;
    }
    SPACED_JUMP.lastIndex = TOKEN.lastIndex;
    const jump = upper === 'GO' && SPACED_JUMP.exec(line);
    if (jump) {
      add('word', `GO${jump[1].toUpperCase()}`);
      TOKEN.lastIndex = SPACED_JUMP.lastIndex;
    } else if (upper === 'DATA') {
      DATA.lastIndex = TOKEN.lastIndex;
      add('data', inBytes(DATA.exec(line)?.[0] ?? '', codePage));
      TOKEN.lastIndex = DATA.lastIndex;
    } else if (word) {
      if (word.replace(/[%&!#$]/, '').length > LONGEST_NAME) reject('Identifier too long');
      add('word', upper);
    } else if (number) {
      add('number', upper);
    } else if (string !== undefined) {
      add('string', inBytes(string, codePage));
    } else if (sign === '?') {
      add('word', 'PRINT');
    } else if (sign) {
      add('sign', SPELLINGS[sign.replaceAll(' ', '')] ?? sign.replaceAll(' ', ''));
    } else {
      stray(other, column);
    }
  }
  tokens.push({ kind: 'end', text: '', column: line.length + 1, written: '' });
  return tokens;
}
