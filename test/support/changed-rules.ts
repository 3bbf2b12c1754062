// Many tests replay the book's rules. When one fails after a rule was changed, its message says so first.
import { afterEach } from 'vitest';

afterEach(async ({ task }) => {
  const [error] = task.result?.errors ?? [];
  if (!error) return;
  const { DEFAULT_SETUP, gameFor } = await import('../../src/session/play/games.ts');
  const { playsAsAssumed } = await import('../../src/solver/assumptions.ts');
  if (playsAsAssumed(gameFor(DEFAULT_SETUP))) return;
  error.name = 'ChangedRule';
  error.message = `src/solit/ no longer has the book's rules, and this test needs them. See docs/lesson.md.\n${error.message}`;
});
