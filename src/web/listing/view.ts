import './view.css';
import { source, twins } from 'virtual:listing';
import { GRADES } from '../../listing/routines.ts';
import type { Side } from '../../listing/verdict.ts';
import { openScreen } from '../../pc/screen.ts';
import { COMFORTS } from '../../session/comforts.ts';
import { gameFor } from '../../session/games.ts';
import { movesMade } from '../../session/session.ts';
import { languageOf, type Shell } from '../../shell/state.ts';
import { drawmarker } from '../../table/marker.ts';
import { allCards } from '../../table/stacks.ts';
import { type Language, type Phrase, say, written } from '../../words/phrase.ts';
import { download, element, setText } from '../dom.ts';
import type { Update } from '../update.ts';
import { codePanes } from './code-panes.ts';
import { createLabels } from './labels.ts';
import { runner } from './runner.ts';
import { screens, verdictOn } from './screens.ts';
import { stepper } from './stepper.ts';
import { showWatch } from './watch.ts';

export interface ListingView {
  toggle(shell: Shell): void;
  show(shell: Shell): void;
}

/** A line that is run for every click says little. The first in one of these routines says what this one did. */
const TELLING = ['movecards', 'turnstock', 'turncard', 'checkmove', 'picksource', 'takeclick', 'findcard'];

export function openListingView(update: Update): ListingView {
  const labels = createLabels();
  const code = codePanes(twins, labels);
  const pictures = screens(labels);
  const steps = stepper(twins, labels, () => showStep(true));
  const watch = element('div', {
    class: 'watch',
    role: 'group',
    'aria-label': 'stacks(), ptrs()',
    tabindex: '0',
  });
  const verdict = element('p', { id: 'verdict', role: 'status' });
  const remark = element('p', { id: 'remark' });
  const bookLines = element('input', { type: 'checkbox' });
  const save = element('button', { type: 'button' }, labels.text('download'));
  const close = element('button', { type: 'button' }, labels.text('close'));
  const legend = GRADES.map((grade) => element('small', { 'data-grade': grade }, labels.text(grade)));
  const comparison = element(
    'section',
    { id: 'comparison', class: 'listing', 'aria-labelledby': verdict.id },
    element('div', { class: 'tools' }, element('label', {}, bookLines, ' ', labels.text('bookLines'))),
    pictures.root,
    remark,
    verdict,
  );
  const editor = element(
    'section',
    { id: 'editor', class: 'listing', 'aria-labelledby': 'listing-title' },
    element(
      'div',
      { class: 'tools' },
      element('h2', { id: 'listing-title' }, labels.text('listingTitle')),
      element('label', {}, labels.text('routine'), ' ', code.chooser),
      save,
      close,
    ),
    element(
      'p',
      { class: 'legend' },
      labels.text('reconstruction'),
      ...legend,
      element('small', { class: 'ran' }, labels.text('ran')),
    ),
    steps.root,
    code.root,
    watch,
  );
  let language: Language = 'en';
  let port: Side | null = null;
  let followed: { state: string; click: Shell['lastClick'] } | null = null;

  const tellVerdict = (phrase: Phrase): void => setText(verdict, written(phrase, language));

  function pointAtCard(card: number | null): void {
    update((shell) => {
      const stacks = allCards(shell.sitting.session.table).map((cards) =>
        cards.findIndex((code) => Math.abs(code) === card),
      );
      const stack = stacks.findIndex((index) => index >= 0);
      shell.spotlight = stack < 0 ? null : { stack: stack + 1, index: stacks[stack] + 1 };
    });
  }

  function showStep(followsLine: boolean): void {
    const current = steps.current();
    pictures.show(current?.step ?? null, port);
    watch.hidden = steps.root.hidden = !current;
    if (!current || !port) return;
    const statement = code.outline(current.isEnd ? null : current.step.line);
    steps.caption.replaceChildren(
      written(current.caption, language),
      element('span', { class: 'unseen' }, statement),
    );
    showWatch(watch, current.step, current.before, pointAtCard);
    tellVerdict(verdictOn(current.step, port, current.isEnd));
    if (followsLine) code.reveal(current.step.line);
  }

  const pursue = runner(tellVerdict, (trace) => {
    const ran = new Set(trace.map(({ line }) => line));
    const telling = TELLING.flatMap((name) => twins.filter((twin) => twin.name === name)).flatMap(
      ({ basic }) => basic.lines.map((_, index) => basic.first + index),
    );
    code.light(ran);
    code.reveal(telling.find((line) => ran.has(line)) ?? 0);
    steps.load(trace);
    showStep(false);
  });

  function show(shell: Shell): void {
    if (!editor.isConnected) return;
    const { session } = shell.sitting;
    const { table, source: marked } = session;
    const setup = { ...session.game.setup, lines: bookLines.checked ? 43 : 25 } as const;
    const hasComforts = COMFORTS.some((name) => shell.options[name]);
    language = languageOf(shell);
    const state = JSON.stringify([setup, session.position, allCards(table), marked, language, hasComforts]);
    if (followed?.state === state && followed.click === shell.lastClick) return;
    const click = followed && followed.click !== shell.lastClick ? shell.lastClick : null;
    followed = { state, click: shell.lastClick };
    labels.translate(language);
    const isKlondike = setup.game === 'klondike';
    setText(remark, isKlondike && hasComforts ? written(say('noComforts'), language) : '');
    if (!isKlondike) {
      pursue(null);
      port = null;
      steps.load([]);
      code.light(new Set());
      showStep(false);
      tellVerdict(say('noFreecell'));
      return;
    }
    const game = gameFor(setup);
    const screen = openScreen(setup.lines);
    game.draw(screen, table);
    if (marked) drawmarker(screen, game.cellOf(table, marked));
    port = { screen, cards: allCards(table) };
    tellVerdict(say('catchingUp', session.position, session.position));
    pursue({ setup, moves: movesMade(session).map(({ move }) => move), source: marked, click });
  }

  function toggle({ host }: Shell): void {
    followed = null;
    if (document.body.classList.toggle('with-listing')) {
      document.body.append(comparison, editor);
      host.announce(say('listingOpened'));
      comparison.scrollIntoView({ block: 'nearest' });
      return;
    }
    pursue(null);
    if (document.activeElement?.closest('.listing')) document.getElementById('screen')?.focus();
    comparison.remove();
    editor.remove();
  }

  save.onclick = () => download('SOLIT.BAS', new Blob([source]));
  for (const part of [comparison, editor])
    part.onkeydown = ({ key }) => void (key === 'Escape' && update(toggle));
  close.onclick = () => update(toggle);
  bookLines.onchange = () => update(show);
  return { toggle, show };
}
