import { InputError, quoted } from '../input/error.ts';
import { decodeText, MAX_INPUT_BYTES } from '../input/text.ts';
import { openText, reportingBadInput } from '../shell/transfer.ts';
import { say } from '../words/phrase.ts';
import { element } from './dom.ts';
import type { Update } from './update.ts';

async function readFile(file: File, update: Update): Promise<void> {
  // One byte past the limit is enough to refuse it.
  const buffer = await file
    .slice(0, MAX_INPUT_BYTES + 1)
    .arrayBuffer()
    .catch(() => null);
  update((shell) =>
    reportingBadInput(shell, () => {
      if (!buffer) throw new InputError(say('unreadable', quoted(file.name)));
      openText(shell, decodeText(new Uint8Array(buffer)));
    }),
  );
}

/** It outlives each call, so that it cannot be collected while its dialog is open. */
const input = element('input', { type: 'file' });

export function chooseFile(update: Update): void {
  input.value = '';
  input.onchange = () => input.files?.[0] && readFile(input.files[0], update);
  input.click();
}

export function acceptPasteAndDrop(update: Update): void {
  const receive = (event: Event, data: DataTransfer | null): void => {
    const text = data?.getData('text/plain');
    event.preventDefault();
    if (data?.files[0]) readFile(data.files[0], update);
    else if (text) update((shell) => openText(shell, text));
  };
  addEventListener('paste', (event) => receive(event, event.clipboardData));
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  addEventListener('dragover', (event) => event.preventDefault());
}
