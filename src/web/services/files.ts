import { InputError, quoted } from '../../input/error.ts';
import { MAX_INPUT_BYTES } from '../../input/text.ts';
import { openBytes, reportingBadInput, takeText } from '../../shell/index.ts';
import { say } from '../../words/phrase.ts';
import { element } from '../page/dom.ts';
import type { Update } from '../update.ts';

export type OpenProgram = (name: string, content: string | Uint8Array) => void;

/** All that a browser can store is less than this. */
const LARGEST_BACKUP = 12 * MAX_INPUT_BYTES;

export async function readFile(file: File, update: Update, openProgram: OpenProgram): Promise<void> {
  // One byte past the limit is enough to refuse it.
  const buffer = await file
    .slice(0, LARGEST_BACKUP + 1)
    .arrayBuffer()
    .catch(() => null);
  update((shell) =>
    reportingBadInput(shell, () => {
      shell.host.leaveDos();
      if (!buffer) throw new InputError(say('unreadable', quoted(file.name)));
      const bytes = new Uint8Array(buffer);
      // Only its bytes tell a program's code page.
      if (/\.bas$/i.test(file.name)) {
        openProgram(file.name, bytes);
      } else {
        openBytes(shell, bytes);
      }
    }),
  );
}

/** It outlives each call, so that it cannot be collected while its dialog is open. */
const input = element('input', { type: 'file' });

export function chooseFile(use: (file: File) => unknown): void {
  input.value = '';
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}

export function acceptPasteAndDrop(update: Update, openProgram: OpenProgram): void {
  const receive = (event: Event, data: DataTransfer | null): void => {
    const text = data?.getData('text/plain');
    // Text is the editor's own, but a file is opened wherever it lands.
    if (!data?.files[0] && event.target instanceof Element && event.target.closest('.keeps-keys')) return;
    event.preventDefault();
    event.stopPropagation();
    if (data?.files[0]) readFile(data.files[0], update, openProgram);
    else if (text) update((shell) => takeText(shell, text));
  };
  addEventListener('paste', (event) => receive(event, event.clipboardData), true);
  addEventListener('drop', (event) => receive(event, event.dataTransfer), true);
  addEventListener('dragover', (event) => event.preventDefault());
}
