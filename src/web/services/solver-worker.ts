import { gameFor } from '../../session/play/games.ts';
import type { Question } from '../../shell/index.ts';
import { solve } from '../../solver/solve.ts';

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  postMessage(solve(gameFor(data.setup), data.table, data));
});
