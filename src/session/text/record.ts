import { errorAtLine, quoted } from '../../input/error.ts';
import type { Line } from '../../input/text.ts';
import { say } from '../../words/phrase.ts';
import { movesMade, type Session } from '../play/session.ts';
import { SETUP_OPTIONS, writeSetup } from '../play/setup.ts';
import type { RequestText } from './request.ts';

const FORMAT = 1;
const MOVES_A_LINE = 12;
const FIELDS = [...SETUP_OPTIONS, 'moves'] as const;
const HEADING = /\bSOLIT record (\d+)/i;
const FIELD = new RegExp(`\\b(${FIELDS.join('|')}) ?[:=]|\\bend\\b`, 'gi');

/** A headless game's record names its 43 lines, so that the record alone gives the same screen. */
export function writeRecord(session: Session, rows = 25): string {
  const lines = [`SOLIT record ${FORMAT}`];
  for (const [name, value] of writeSetup(session.game.setup)) {
    const label = `${name[0].toUpperCase()}${name.slice(1)}:`;
    lines.push(value.includes('\n') ? `${label}\n${value.trimEnd()}` : `${label} ${value}`);
  }
  if (rows === 43) lines.push('Lines: 43');
  lines.push('Moves:');
  const moves = movesMade(session).map((played) => played.text);
  for (let at = 0; at < moves.length; at += MOVES_A_LINE) {
    lines.push(moves.slice(at, at + MOVES_A_LINE).join(' '));
  }
  return `${[...lines, 'End'].join('\n')}\n`;
}

export function isRecord(lines: readonly Line[]): boolean {
  return lines.some((line) => HEADING.test(line.text));
}

/** The lines between the heading and the end of the text. */
function bodyOf(lines: readonly Line[]): Line[] {
  for (const [index, { number, text }] of lines.entries()) {
    const heading = HEADING.exec(text);
    if (!heading) continue;
    if (Number(heading[1]) > FORMAT) throw errorAtLine(number, say('newerRecord', quoted(heading[1])));
    // A chat may repeat the time and the sender before each line.
    const shapeOf = (line: string): string => line.slice(0, heading.index).replace(/\d/g, '0');
    const shape = shapeOf(text);
    const rest = lines
      .slice(index + 1)
      .map((line) =>
        shapeOf(line.text) === shape ? { ...line, text: line.text.slice(heading.index) } : line,
      );
    return [{ number, text: text.slice(heading.index + heading[0].length) }, ...rest];
  }
  throw errorAtLine(lines[0]?.number ?? 1, say('notARecord'));
}

/** Goes by the labels and not by the lines, because chat programs join and wrap them. */
export function readRecord(lines: readonly Line[]): RequestText {
  const record: RequestText = {};
  let value: Line[] | null = null;
  const add = (number: number, piece: string): void => {
    const text = piece.trim();
    if (text === '') return;
    if (!value) throw errorAtLine(number, say('strayText', quoted(text)));
    value.push({ number, text });
  };
  for (const line of bodyOf(lines)) {
    const { number } = line;
    const text = line.text.replace(/#(?!\d).*|\*\*/g, '');
    let start = 0;
    for (const label of text.matchAll(FIELD)) {
      add(number, text.slice(start, label.index));
      start = label.index + label[0].length;
      const field = FIELDS.find((name) => name === label[1]?.toLowerCase());
      if (!field) return checkComplete(record, number);
      if (record[field]) throw errorAtLine(number, say('repeatedOption', field));
      // The empty first piece keeps the label's line for errors.
      value = [{ number, text: '' }];
      record[field] = value;
    }
    add(number, text.slice(start));
  }
  throw errorAtLine(lines[lines.length - 1].number, say('cutShort'));
}

function checkComplete(record: RequestText, lastLine: number): RequestText {
  if (!record.game) throw errorAtLine(lastLine, say('recordLacks', 'Game'));
  if (!record.deal && !record.board) throw errorAtLine(lastLine, say('recordLacks', 'Deal'));
  return record;
}
