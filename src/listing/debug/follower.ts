// Leads the listing to wherever the game is, by clicks, which is all that it understands.
import type { Source } from '../../basic/source.ts';
import { giveNumber } from '../../basic/typist.ts';
import type { Cell } from '../../pc/screen.ts';
import { DEFAULT_SETUP, layoutFor } from '../../session/play/games.ts';
import { clickCell, openSession, type Session } from '../../session/play/session.ts';
import { cellToClick, type Layout, type Lines, PLAIN_LOOK, placesToClick } from '../../table/layout.ts';
import { type Move, type Place, samePlace, type TableClick } from '../../table/stacks.ts';
import { clickIn, onLines, setPosition } from '../solit-program.ts';
import { MOST_TICKS, waitsForClick } from '../verify/our-machine.ts';
import { Debugger } from './debugger.ts';

/** Where the game is, and so where the listing should be. */
export interface Goal {
  readonly deal: number;
  /** A position that stands in place of the deal. */
  readonly board?: string | null;
  readonly lines: Lines;
  readonly moves: readonly Move[];
  readonly source: Place | null;
  /** The click that led here, if one did. */
  readonly click: TableClick | null;
}

/** Each step of it is one tick of the listing's clock, so its caller can let the page breathe. */
type Work = Generator<void, void>;

export class Follower {
  readonly debugger: Debugger;
  /** What the trace is of. */
  subject: 'deal' | 'move' | 'click' = 'deal';
  /** The tick in which the listing has done all that it was given. */
  endTick = 0;
  /** The listing has stopped, or no longer asks for clicks. */
  isLost = false;
  private readonly lines: Lines;
  /** It gets the same clicks as the listing, only to tell where the next ones go. */
  private readonly shadow: Session;
  private readonly layout: Layout;

  constructor(source: Source, { deal, lines, board = null }: Goal) {
    this.debugger = new Debugger(onLines(source, lines));
    this.lines = lines;
    this.shadow = openSession({ ...DEFAULT_SETUP, deal, board });
    this.layout = layoutFor(this.shadow.game, { ...PLAIN_LOOK, lines });
  }

  /** A listing cannot undo. For that it starts over. */
  canReach({ deal, board = null, lines, moves, click }: Goal): boolean {
    const isSame = (one: Move, other: Move | undefined): boolean =>
      one.from === other?.from && one.to === other.to;
    const { game, history, position } = this.shadow;
    return (
      !this.isLost &&
      deal === game.setup.deal &&
      board === game.setup.board &&
      lines === this.lines &&
      position <= (click?.position ?? position) &&
      history.every(({ move }, at) => isSame(move, moves[at]))
    );
  }

  private *settle(isDone = waitsForClick): Work {
    const { program } = this.debugger;
    const since = program.machine.clock.ticks;
    for (let isOver = this.isLost; !isOver; yield) {
      this.debugger.tick();
      this.endTick = program.machine.clock.ticks;
      this.isLost = program.isOver || this.endTick > since + MOST_TICKS;
      isOver = this.isLost || isDone(program);
    }
  }

  private *click(cell: Cell): Work {
    clickCell(this.shadow, this.layout, cell);
    this.debugger.send((_, program) => clickIn(program, cell));
    yield* this.settle();
  }

  /** A link's own cell counts for as long as it means that place. A change of lines may end that. */
  private clickOn(place: Place | null, cell?: Cell): Work | [] {
    const { table } = this.shadow;
    if (cell && samePlace(this.layout.hit(table, cell), place)) return this.click(cell);
    return place ? this.click(cellToClick(this.layout, table, place)) : [];
  }

  private *pick(source: Place | null): Work {
    for (const place of samePlace(this.shadow.source, source) ? [] : [this.shadow.source, source]) {
      if (place) yield* this.clickOn(place);
    }
  }

  private begin(subject: Follower['subject']): void {
    this.subject = subject;
    this.debugger.mark();
  }

  private *start(): Work {
    const { game } = this.shadow;
    yield* this.settle(({ machine }) => machine.isEditing);
    this.begin('deal');
    this.debugger.send((machine) => giveNumber(machine, game.setup.deal));
    yield* this.settle();
    if (game.setup.board === null) return;
    this.begin('deal');
    this.debugger.send((_, program) => setPosition(program, game.deal()));
    yield* this.settle();
  }

  /** The trace starts at the player's click, and takes in the moves that comforts made after it. */
  *follow({ moves, source, click }: Goal): Work {
    const { shadow } = this;
    this.debugger.stopsAtBreakpoints = false;
    this.debugger.resume();
    while (this.debugger.program.machine.clock.ticks < this.endTick) yield this.debugger.tick();
    if (this.endTick === 0) yield* this.start();
    const traced = click?.position ?? moves.length - 1;
    while (shadow.position < moves.length && !this.isLost) {
      const { position } = shadow;
      const [last, first = null] = placesToClick(shadow.game, shadow.table, moves[position]).reverse();
      yield* this.pick(first);
      if (position === traced) this.begin(click ? 'click' : 'move');
      yield* position === click?.position && click.cell
        ? this.clickOn(click.place, click.cell)
        : this.clickOn(last);
      if (shadow.position === position) throw new Error(`No clicks make move ${position + 1}.`);
    }
    if (click?.position === moves.length) {
      yield* this.pick(click.source);
      this.begin('click');
      // A fanned back has no cell of its own in the listing.
      const isShown =
        click.place &&
        samePlace(this.layout.hit(shadow.table, this.layout.cellOf(shadow.table, click.place)), click.place);
      const isMove =
        click.place && shadow.game.click(shadow.table, click.source, click.place).kind === 'move';
      if (!click.place || (isShown && !isMove)) yield* this.clickOn(click.place, click.cell);
    }
    yield* this.pick(source);
  }
}
