import { HighlightStyle, StreamLanguage, type StringStream, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';
import { KEYWORDS } from '../../../basic/syntax/keywords.ts';

const TYPESCRIPT_WORDS = new Set(
  'break case const else export false for from function if import interface let null of readonly return switch true type while'.split(
    ' ',
  ),
);

const colours = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.keyword, class: 'keyword' },
    { tag: tags.comment, class: 'comment' },
    { tag: tags.string, class: 'string' },
  ]),
);

function language(comment: RegExp, string: RegExp, isKeyword: (word: string) => boolean): Extension {
  function token(stream: StringStream): string | null {
    if (stream.match(comment)) return 'comment';
    if (stream.match(string)) return 'string';
    if (stream.match(/^\w[\w$]*/)) return isKeyword(stream.current()) ? 'keyword' : null;
    stream.next();
    return null;
  }
  return [StreamLanguage.define({ token }), colours];
}

export const BASIC = language(/^('|REM\b).*/i, /^"[^"]*"?/, (word) => KEYWORDS.has(word.toUpperCase()));
/** The port's comments of several lines have a star at the start of each. */
export const TYPESCRIPT = language(/^(\/\/|\/\*|\*\/| \* (?=[A-Z`])).*/, /^('[^']*'|`[^`]*`)/, (word) =>
  TYPESCRIPT_WORDS.has(word),
);
