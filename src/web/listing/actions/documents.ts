// A program comes into the editor, is edited there, or is refused.

import type { InputError } from '../../../input/error.ts';
import { reportingBadInput } from '../../../shell/index.ts';
import { type Phrase, say } from '../../../words/phrase.ts';
import { fontLoaded } from '../../dos/font.ts';
import { takeFocus } from '../../page/guest.ts';
import type { Parts } from './parts.ts';
import { reveal, showLine } from './reading.ts';
import { giveKeyboard, load } from './running.ts';

export function tell(parts: Parts, note: Phrase): void {
  parts.note = note;
  parts.wake();
}

/** While the view is closed, only the game can say why a program did not open. */
export function refuse(parts: Parts, error: InputError): void {
  const { shell } = parts;
  shell.host.leaveDos();
  if (shell.app.view === 'listing') {
    tell(parts, say('notOpenedHere', error.phrase));
    return;
  }
  reportingBadInput(shell, () => {
    throw error;
  });
}

export function showName({ code, files }: Parts): void {
  code.showName(files.document().name);
}

/** Shows and runs the program that the file bar has opened. */
export function takeDocument(parts: Parts): void {
  const { desk, code } = parts;
  desk.open(parts.files.document());
  showName(parts);
  code.editor.open(desk.source.text);
  load(parts);
  parts.update(({ host }) => host.showView('listing'));
  giveKeyboard(parts);
  reveal(parts, desk.bench.fault?.line ?? (desk.layoutLoop || 1));
  if (desk.source.text === '') takeFocus(code.editor.view);
  fontLoaded.then(() => requestAnimationFrame(() => reveal(parts, desk.line)));
}

/** Runs the open program after a change from outside the editor. Undo and the focus stay as they are. */
export function takeChange(parts: Parts): void {
  const { desk, code, files } = parts;
  desk.open(files.document());
  showName(parts);
  if (code.editor.text() !== desk.source.text) code.editor.replace(desk.source.text);
  load(parts);
  parts.update(parts.wake);
}

/** As `takeDocument`, at the line where the reader was before a reload. 0 is none. */
export function takeLastPlace(parts: Parts, line: number): void {
  takeDocument(parts);
  if (line === 0) return;
  parts.code.editor.moveTo(line);
  reveal(parts, line);
  showLine(parts, line);
}

export function takeEdit(parts: Parts, moved: (line: number) => number): void {
  const { desk, code, files } = parts;
  if (code.editor.text() === files.document().text) return;
  parts.note = undefined;
  desk.line = code.editor.line();
  files.edited(code.editor.text());
  desk.edit(files.document(), moved);
  code.pair(desk.isOurs);
  parts.update(parts.wake);
}
