// What the page loads only when it is first needed. The shell gets it from its host.
export { isBackup, readBackup, writeBackup } from './storage/backup.ts';
export { isProgram, readPasted } from './text/pasted.ts';
export { readPost } from './text/post.ts';
export { openPosted } from './text/posted.ts';
export { playPosted } from './text/posted-moves.ts';
export { writeRecord } from './text/record.ts';
