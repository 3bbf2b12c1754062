// The earlier versions of a program, to read and to restore.
import type { Version } from '../../../session/storage/versions.ts';
import { inWords, type Shell } from '../../../shell/index.ts';
import { say } from '../../../words/phrase.ts';
import { element } from '../../page/dom.ts';
import type { Labels } from '../labels.ts';

export interface VersionsDialog {
  readonly root: HTMLElement;
  open(versions: readonly Version[]): void;
}

export function versionsDialog(
  shell: Shell,
  labels: Labels,
  restore: (text: string) => void,
): VersionsDialog {
  let shown: readonly Version[] = [];
  const list = labels.name(element('select', { id: 'version', size: '8' }), 'versions');
  const preview = element('pre', { tabindex: '0' });
  const restoreButton = labels.button('restore', () => {
    root.close();
    restore(shown[list.selectedIndex].text);
  });
  const root: HTMLDialogElement = element(
    'dialog',
    { id: 'versions', class: 'keeps-keys' },
    element('p', {}, labels.text('versionsText')),
    list,
    preview,
    element(
      'p',
      {},
      restoreButton,
      ' ',
      labels.button('cancel', () => root.close()),
    ),
  );

  function showChosen(): void {
    preview.textContent = shown[list.selectedIndex]?.text ?? inWords(shell, say('noVersions'));
  }

  function optionFor({ text, touched }: Version): HTMLOptionElement {
    const date = new Date(Math.min(touched, Date.now())).toLocaleString(shell.app.locale.language.tag);
    return new Option(inWords(shell, say('version', date, text.trimEnd().split('\n').length, text.length)));
  }

  list.onchange = showChosen;
  list.ondblclick = () => restoreButton.click();
  return {
    root: labels.name(root, 'versions'),
    open(versions) {
      shown = versions;
      list.replaceChildren(...versions.map(optionFor));
      list.selectedIndex = 0;
      list.hidden = versions.length === 0;
      restoreButton.hidden = list.hidden;
      showChosen();
      root.showModal();
    },
  };
}
