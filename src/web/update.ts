import type { Shell } from '../shell/index.ts';

/** Changes the shell, and then brings the page up to date. */
export type Update = (change: (shell: Shell) => unknown) => void;
