import { openScreen, type TextScreen } from '../../pc/screen.ts';
import { tableAt } from '../../session/play/session.ts';
import { topPlace } from '../../table/stacks.ts';
import { layoutOf, sessionOf } from '../model/read.ts';
import type { Animation, Shell } from '../model/state.ts';
import { sound } from './effects.ts';

export function animate(shell: Shell, create: (shell: Shell) => Animation): void {
  if (!shell.host.animates()) return;
  const animation = create(shell);
  const { animations } = shell.position;
  if (animations.length === 0) shell.app.due = shell.host.now() + animation.frameMilliseconds;
  animations.push(animation);
}

/** The stacks appear one after another, with a pause of one clock tick after each. */
export function dealing(shell: Shell): Animation {
  const table = tableAt(sessionOf(shell), 0);
  let shown = 1;
  return {
    frameMilliseconds: 55,
    takesClick: true,
    draw: (screen, layout) => layout.draw(screen, table, shown),
    advance: () => ++shown < table.ptrs.length - 1,
  };
}

/** Shows one by one the moves that comforts made after `start`. */
export function catchingUp(shell: Shell, start: number): Animation {
  const session = sessionOf(shell);
  const table = tableAt(session, start);
  let position = start;
  return {
    frameMilliseconds: Math.min(120, 3000 / (session.position - start)),
    takesClick: false,
    draw: (screen, layout) => layout.draw(screen, table),
    advance() {
      session.game.apply(table, session.history[position++].move);
      if (position < session.position) sound(shell, 'turn');
      return position < session.position;
    },
  };
}

const FLYING_CARDS = 16;
const FRAMES_BETWEEN_CARDS = 7;

/** The highest cards leap off the foundations and bounce away, and each leaves its trail. */
export function cascade(shell: Shell): Animation {
  const { game, table } = sessionOf(shell);
  const layout = layoutOf(shell);
  const trails: TextScreen = openScreen(layout.mode, undefined, shell.app.locale.codePage);
  layout.draw(trails, table);
  const floor = trails.rows - layout.card.rows;
  const flights = Array.from({ length: FLYING_CARDS }, (_, order) => {
    const stack = game.stacksOf.foundation[order % 4];
    return {
      card: table.stacks[stack][table.ptrs[stack] - (order >> 2)],
      ...layout.cellOf(table, topPlace(table, stack)),
      across: ((2 + (order % 3)) * trails.columns) / 80,
      fall: -(order % 5) / 3,
    };
  });
  let frame = 0;
  return {
    frameMilliseconds: 35,
    takesClick: true,
    // A phone may be turned in mid-flight.
    draw: (screen, now) => (now === layout ? screen.bytes.set(trails.bytes) : now.draw(screen, table)),
    advance() {
      if (frame === 0) sound(shell, 'win');
      for (const flight of flights.slice(0, 1 + frame / FRAMES_BETWEEN_CARDS)) {
        flight.column -= flight.across;
        flight.fall += 0.35;
        flight.row = Math.min(floor, flight.row + flight.fall);
        if (flight.row === floor) flight.fall *= -0.8;
        layout.drawCard(trails, flight.card, {
          row: Math.round(flight.row),
          column: Math.round(flight.column),
        });
      }
      frame += 1;
      return frame < (FLYING_CARDS + 3) * FRAMES_BETWEEN_CARDS;
    },
  };
}
