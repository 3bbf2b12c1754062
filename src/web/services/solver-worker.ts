import { gameFor } from '../../session/play/games.ts';
import type { Question } from '../../shell/index.ts';
import { advise } from '../../solver/guess.ts';

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  postMessage(advise(gameFor(data.setup), data.table, data));
});
