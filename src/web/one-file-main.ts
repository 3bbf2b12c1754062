// Where the one file starts. It is the hosted page, unless it carries a program.
import { keepOwnPage } from './services/one-file.ts';

const carried = document.getElementById('carried-program');
if (carried) {
  import('./dos/alone.ts').then(({ playCarried }) => playCarried(carried.textContent));
} else {
  keepOwnPage();
  import('./main.ts');
}
