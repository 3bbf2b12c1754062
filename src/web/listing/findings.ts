// The search for differences between an edit and the port, and what it has found.

import { listing } from 'virtual:listing';
import { blocks, twinFiles } from 'virtual:twins';
import { type Case, clicksText } from '../../listing/verify/cases.ts';
import { KINDS, type Kind } from '../../listing/verify/lockstep.ts';
import { DEFAULT_SETUP } from '../../session/play/games.ts';
import { writeLink } from '../../session/text/link.ts';
import { inWords, openLink, type Shell } from '../../shell/index.ts';
import { writeKlondikeBoard } from '../../solit/around/board.ts';
import { type Phrase, say, type WordKey } from '../../words/phrase.ts';
import { changeWatch, element, setText } from '../page/dom.ts';
import type { Update } from '../update.ts';
import type { Finding, SearchNews, SearchRequest } from './search.ts';
import VerifyWorker from './verify-worker.ts?worker';

export interface Findings {
  readonly root: HTMLElement;
  /** Null stops looking, and forgets what was found. */
  search(text: string | null): void;
  show(): void;
}

const HEADINGS: Readonly<Record<Kind, WordKey>> = {
  rule: 'foundRule',
  arrays: 'foundArrays',
  cells: 'foundCells',
  stop: 'foundStop',
  loop: 'foundLoop',
};

function linkTo({ deal, lines, position, clicks }: Case): string {
  const game = writeLink({ ...DEFAULT_SETUP, deal, board: position ? writeKlondikeBoard(position) : null });
  return `${game}&lines=${lines}&layout=book&clicks=${clicksText(clicks).replaceAll(' ', '+')}`;
}

function phraseFor({ kind, line, twin }: Finding): Phrase {
  const heading = say(HEADINGS[kind]);
  return twin ? say('foundAt', heading, line, `${twin.file}:${twin.first}`) : say('sentence', heading);
}

/** `goTo` brings the reader to a line once the listing has followed the game. */
export function openFindings(shell: Shell, update: Update, goTo: (line: number) => void): Findings {
  const list = element('ul');
  const progress = element('p', { id: 'search' });
  const listChanged = changeWatch();
  let worker: Worker | null = null;
  let findings: Finding[] = [];
  let percent = 0;

  function itemFor(finding: Finding): HTMLElement {
    const button = element(
      'button',
      { type: 'button', id: `show-${finding.kind}` },
      inWords(shell, say('showDifference')),
    );
    button.onclick = () => {
      update(() => openLink(shell, linkTo(finding.test)));
      goTo(finding.line);
    };
    return element('li', {}, inWords(shell, phraseFor(finding)), ' ', button);
  }

  function progressWords(): Phrase | '' {
    if (!worker) return '';
    if (percent < 100) return say('searching', percent);
    return findings.length === 0 ? say('foundNothing') : '';
  }

  function show(): void {
    setText(progress, inWords(shell, progressWords()));
    if (!listChanged(findings, shell.app.locale)) return;
    list.replaceChildren(
      ...KINDS.flatMap((kind) => findings.filter((each) => each.kind === kind)).map(itemFor),
    );
  }

  function hear({ data }: MessageEvent<SearchNews>): void {
    percent = data.percent ?? percent;
    if (data.finding) findings = [...findings, data.finding];
    show();
  }

  function search(text: string | null): void {
    worker?.removeEventListener('message', hear);
    worker?.terminate();
    worker = null;
    findings = [];
    percent = 0;
    if (text === null) return;
    const request: SearchRequest = { text, twins: { listing, blocks, twinFiles } };
    worker = new VerifyWorker();
    worker.addEventListener('message', hear);
    worker.postMessage(request);
  }

  return { root: element('div', { id: 'findings' }, list, progress), search, show };
}
