// What the page loads only when it is first needed. The shell gets it from its host.
export { isBackup, readBackup, writeBackup } from './backup.ts';
export { isProgram, readPasted } from './pasted.ts';
export { openPosted } from './posted.ts';
export { listPostedMoves, playPosted } from './posted-moves.ts';
export { writeRecord } from './record.ts';
