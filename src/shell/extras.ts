// What the first table does not need. The page fetches it when it is first wanted, and the shell gets it from its host.

export { writeBackup } from '../session/storage/backup.ts';
export { writeRecord } from '../session/text/record.ts';
export { backToWinnable, canBeWon, hint, showMe } from './actions/advice.ts';
export { enterMoves, openBytes, openPostedRequest, openText } from './actions/import.ts';
export { warnIfLost } from './actions/search.ts';
export { showAbout, showHowToPlay, showKeys, showRules } from './panels/help.ts';
export { askReset, clearStatistics, showStatistics, showUnfinished } from './panels/lists.ts';
export { filmOf, framesOf } from './view/film.ts';
