import { COLUMNS, openScreen } from '../pc/screen.ts';
import { tableAt } from '../session/session.ts';
import { CARD_COLUMNS, cardRows, drawcard } from '../table/drawcard.ts';
import { topPlace } from '../table/stacks.ts';
import { type Animation, type Shell, sound, viewOf } from './state.ts';

export function animate(shell: Shell, create: (shell: Shell) => Animation): void {
  if (!shell.host.animates()) return;
  const animation = create(shell);
  if (shell.animations.length === 0) shell.due = shell.host.now() + animation.frameMilliseconds;
  shell.animations.push(animation);
}

/** The stacks appear one after another, with a pause of one clock tick after each. */
export function dealing(shell: Shell): Animation {
  const { table } = shell.sitting.session;
  let shown = 1;
  return {
    frameMilliseconds: 55,
    takesClick: true,
    draw: (screen) => viewOf(shell).draw(screen, table, shown),
    advance: () => ++shown < table.ptrs.length - 1,
  };
}

/** Shows one by one the moves that comforts made after `start`. */
export function catchingUp(shell: Shell, start: number): Animation {
  const { session } = shell.sitting;
  const table = tableAt(session, start);
  let position = start;
  return {
    frameMilliseconds: Math.min(120, 3000 / (session.position - start)),
    takesClick: false,
    draw: (screen) => viewOf(shell).draw(screen, table),
    advance() {
      const { move } = session.history[position++];
      session.game.apply(table, move);
      if (position < session.position) sound(shell, 'turn');
      return position < session.position;
    },
  };
}

const FLYING_CARDS = 16;
const FRAMES_BETWEEN_CARDS = 7;

/** The highest cards leap off the foundations and bounce away, and each leaves its trail. */
export function cascade(shell: Shell): Animation {
  const { game, table } = shell.sitting.session;
  const trails = openScreen(game.setup.lines);
  game.draw(trails, table);
  const floor = trails.rows - cardRows(trails.rows);
  const flights = Array.from({ length: FLYING_CARDS }, (_, order) => {
    const stack = game.stacksOf.foundation[order % 4];
    const card = table.stacks[stack][table.ptrs[stack] - (order >> 2)];
    return {
      card,
      ...game.cellOf(table, topPlace(table, stack)),
      across: 2 + (order % 3),
      fall: -(order % 5) / 3,
    };
  });
  let frame = 0;
  return {
    frameMilliseconds: 35,
    takesClick: true,
    draw: (screen) => screen.bytes.set(trails.bytes),
    advance() {
      if (frame === 0) sound(shell, 'win');
      for (const flight of flights.slice(0, 1 + frame / FRAMES_BETWEEN_CARDS)) {
        flight.column -= flight.across;
        flight.fall += 0.35;
        flight.row = Math.min(floor, flight.row + flight.fall);
        if (flight.row === floor) flight.fall *= -0.8;
        drawcard(trails, flight.card, Math.round(flight.row), flight.column, game.deck);
      }
      frame += 1;
      return frame < FLYING_CARDS * FRAMES_BETWEEN_CARDS + (COLUMNS + CARD_COLUMNS) / 4;
    },
  };
}
