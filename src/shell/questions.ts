import type { Solution } from '../solver/verdict.ts';
import { say } from '../words/phrase.ts';
import type { Question } from './host.ts';
import { type Shell, tell } from './state.ts';

/** Asks the solver. An earlier question is dropped, and so is this one when the position changes. */
export function ask(
  shell: Shell,
  question: Question,
  answer: (solution: Solution) => void,
  otherwise?: () => void,
): void {
  shell.host.stopSolving();
  shell.host.solve(question, (solution) => {
    if (solution) {
      answer(solution);
      return;
    }
    shell.demonstration = null;
    otherwise?.();
    tell(shell, say('noSolver'));
  });
}
