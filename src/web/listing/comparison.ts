// The listing's own screen, and how it stands to the one that the player sees.

import type { Debugger } from '../../listing/debug/debugger.ts';
import type { Desk } from '../../listing/debug/desk.ts';
import type { Standing } from '../../listing/debug/pairing.ts';
import { compareSides, type Side } from '../../listing/sides.ts';
import { hasOtherRows, stacksIn } from '../../listing/solit-program.ts';
import { arrayDifferences, verdictOn } from '../../listing/verdict.ts';
import type { Cell } from '../../pc/screen.ts';
import { COMFORTS } from '../../session/play/comforts.ts';
import {
  changeOptions,
  drawStill,
  inWords,
  lookOf,
  playMove,
  type Shell,
  sessionOf,
} from '../../shell/index.ts';
import { KLONDIKE, playsAsTheBook } from '../../solit/around/kind.ts';
import { allCards } from '../../table/stacks.ts';
import { type Phrase, say } from '../../words/phrase.ts';
import { openWorkstation } from '../dos/workstation.ts';
import type { Display } from '../page/display.ts';
import { element, setText } from '../page/dom.ts';
import { takeFocus } from '../page/guest.ts';
import type { Update } from '../update.ts';
import { cellMarks } from './cell-marks.ts';
import { openFindings } from './findings.ts';
import type { Labels } from './labels.ts';

export interface ListingScreen {
  readonly root: HTMLElement;
  /** Gives the keyboard to the running program. */
  focus(): void;
  hasFocus(): boolean;
  showScreen(): void;
  /** `isEdited`: the editor's text is not the one that has run. */
  showVerdict(isEdited: boolean): void;
  /** Looks for a game in which an edit differs from the port. Null stops looking. */
  search(text: string | null): void;
  clearMarks(): void;
}

/** The player's table, without what only passes over it: a menu, the pointer, a flying card, a hint, a pile's tint. */
function portSide(shell: Shell): Side {
  const still = {
    ...shell,
    game: { ...shell.game, panel: undefined },
    position: {
      ...shell.position,
      animations: [],
      spotlight: undefined,
      drag: undefined,
      hint: undefined,
      isPileChosen: false,
    },
  };
  return { screen: drawStill(still), cards: allCards(sessionOf(shell).table) };
}

function whyAlone(shell: Shell, { isSolit, source }: Debugger): Phrase {
  const { setup } = sessionOf(shell).game;
  if (!isSolit) return say('notOurListing');
  if (hasOtherRows(source)) return say('otherRows');
  if (setup.game !== KLONDIKE.name) return say('noCounterpart');
  return say(playsAsTheBook(setup) ? 'playingAlone' : 'notTheBooks');
}

const UNPAIRED = {
  none: 'notOurListing',
  undealt: 'notDealtYet',
  unreadable: 'cannotPair',
  otherGame: 'portHasOtherGame',
} as const;

/** Another author's listing looks as it likes, so only the arrays are compared. */
function verdictOnTheirs(shell: Shell, standing: Standing): { phrases: Phrase[]; agrees?: boolean } {
  if (standing.kind !== 'paired') return { phrases: [say(UNPAIRED[standing.kind])] };
  const differences = arrayDifferences(standing.partner.cards, allCards(sessionOf(shell).table));
  return differences.length > 0
    ? { phrases: differences, agrees: false }
    : { phrases: [say('theirsAgree')], agrees: true };
}

export function openComparison(
  shell: Shell,
  update: Update,
  { bench, pairing }: Desk,
  port: Display,
  labels: Labels,
  wake: () => void,
  goTo: (line: number) => void,
): ListingScreen {
  const monitor = element('div', { class: 'monitor' });
  const station = openWorkstation(monitor, (event, kind, click) => {
    const partner = pairing.standing.kind === 'paired' ? pairing.partner : null;
    if (partner && click && partner.takesClick(click)) {
      const move = partner.takeMove();
      if (move) update(() => playMove(shell, move));
    } else {
      bench.send(event, kind !== 'other');
    }
    wake();
  });
  const marks = [port, station.display].map(cellMarks);
  const verdict = element('p', { id: 'verdict', role: 'status' });
  const remark = element('p', { id: 'remark' });
  const bookLines = element('input', { type: 'checkbox' });
  const fullSpeed = element('input', { type: 'checkbox' });
  const speedLabel = element('label', {}, fullSpeed, ' ', labels.text('fullSpeed'));
  const findings = openFindings(shell, update, goTo);
  const root = element(
    'section',
    { id: 'comparison', class: 'workbench', tabindex: '-1', 'aria-labelledby': verdict.id },
    monitor,
    element(
      'div',
      { class: 'words', tabindex: '0' },
      verdict,
      findings.root,
      remark,
      element('label', { id: 'book-lines' }, bookLines, ' ', labels.text('bookLines')),
      speedLabel,
    ),
  );
  const canvas = labels.name(station.display.canvas, 'listingScreen');
  canvas.id = 'listing-screen';
  canvas.setAttribute('role', 'img');
  labels.name(station.field, 'keyboard');
  bookLines.onchange = () => update(() => changeOptions(shell, { bookLines: bookLines.checked }));

  fullSpeed.onchange = () => {
    bench.setSpeed(fullSpeed.checked);
    station.field.focus({ preventScroll: true });
  };

  function judge(isEdited: boolean): { phrases: Phrase[]; cells: readonly Cell[]; agrees?: boolean } {
    const running = bench.debugger;
    if (!running || bench.fault) return { phrases: [], cells: [] };
    if (isEdited && (running.isSolit || pairing.partner)) return { phrases: [say('notCompared')], cells: [] };
    if (pairing.standing.kind !== 'none') return { ...verdictOnTheirs(shell, pairing.standing), cells: [] };
    if (bench.hasLostGame) return { phrases: [say('neverAsks')], cells: [], agrees: false };
    if (!bench.follower) return { phrases: [whyAlone(shell, running)], cells: [] };
    if (bench.isCatchingUp) return { phrases: [say('catchingUp')], cells: [] };
    const { video } = running.program.machine;
    const listing = {
      screen: { ...video.screen(), bytes: video.page(bench.isAtEnd ? video.visiblePage : video.activePage) },
      cards: stacksIn(running.program),
    };
    const seen = portSide(shell);
    const agreement = compareSides(listing, seen);
    const { compared, cells, stacks } = agreement;
    if (!bench.isAtEnd) return { phrases: [say('midClick', compared - cells.length, compared)], cells: [] };
    return {
      phrases: verdictOn(agreement, listing, seen, inWords(shell, say('colours')).split(',')),
      cells,
      agrees: cells.length + stacks.length === 0,
    };
  }

  return {
    root,
    focus: () => takeFocus(station.field, { preventScroll: true }),
    hasFocus: () => document.activeElement === station.field,
    showScreen() {
      monitor.style.opacity = bench.debugger ? '' : '0';
      if (bench.debugger && !bench.isCatchingUp) {
        station.show(bench.debugger.program, bench.debugger.isPaused);
      }
    },
    showVerdict(isEdited) {
      const { phrases, cells, agrees } = judge(isEdited);
      const hasComforts = COMFORTS.some((name) => shell.app.options[name]);
      const remarks = bench.follower
        ? [
            ...(hasComforts ? [say('noComforts')] : []),
            ...(sessionOf(shell).game.score ? [say('scoreIsOurs')] : []),
          ]
        : [];
      setText(verdict, phrases.map((phrase) => inWords(shell, phrase)).join(' '));
      setText(remark, remarks.map((phrase) => inWords(shell, phrase)).join(' '));
      verdict.classList.toggle('differs', agrees === false);
      verdict.classList.toggle('agrees', agrees === true);
      findings.root.hidden = isEdited;
      findings.show();
      fullSpeed.checked = bench.isFast;
      speedLabel.hidden = bench.follower !== null;
      bookLines.checked = lookOf(shell).lines === 43;
      for (const mark of marks) mark(cells);
    },
    search: findings.search,
    clearMarks: () => marks[0]([]),
  };
}
