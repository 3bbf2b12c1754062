import { COMFORTS } from '../../session/play/comforts.ts';
import { BACK_NAMES, CARD_STYLES } from '../../table/layout.ts';
import type { Dialog, Item, Panel } from '../../tui/widgets.ts';
import { LANGUAGE_TAGS, say, type Value, type WordKey } from '../../words/phrase.ts';
import { hasMoved } from '../actions/history.ts';
import { openText } from '../actions/import.ts';
import { act } from '../actions/play.ts';
import { takesNewRules } from '../actions/settings.ts';
import type { CommandId } from '../commands/table.ts';
import type { PanelName } from '../model/panel.ts';
import { inWords } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { dealDialog } from './deal-question.ts';
import { helpDialog } from './help.ts';
import { buttonFor, buttonsFor, closeButton, wordFor } from './items.ts';
import { barItems, menuAt } from './menus.ts';
import { statisticsDialog } from './statistics.ts';
import { deleteQuestion, unfinishedDialog } from './unfinished.ts';
import { winDialog } from './win.ts';

/** What a menu or dialog holds now. It is built anew for each use, so it follows options and language. */
export function buildPanel(shell: Shell, name: PanelName): Panel {
  const dialog = (title: WordKey, text: readonly Value[], ...groups: Item[][]): Dialog => ({
    kind: 'dialog',
    title: wordFor(shell, title),
    text: text.map((value) => inWords(shell, value)),
    groups,
  });
  const switches = (...ids: CommandId[]): Item[] =>
    buttonsFor(shell, ...ids).map((item) => ({ ...item, stays: true }));
  const close = closeButton(shell);
  const cancel = closeButton(shell, 'cancel');

  switch (name.kind) {
    case 'menu':
      return menuAt(shell, name.slot);
    case 'allMenus':
      return dialog('menus', [], ...barItems(shell).map((item) => [item]), [close]);
    case 'message':
      return dialog(name.title, name.text, [closeButton(shell, 'ok')]);
    case 'help':
      return helpDialog(shell, name.page);
    case 'unfinished':
      return unfinishedDialog(shell, name);
    case 'askDelete':
      return deleteQuestion(shell, name.list, name.ids);
    case 'statistics':
      return statisticsDialog(shell, name.totals);
    case 'askReset':
      return dialog('statistics', [say('resetQuestion')], [cancel, buttonFor(shell, 'reset')]);
    case 'comforts':
      return dialog('comforts', [], ...switches(...COMFORTS, 'oneTap').map((item) => [item]), [close]);
    case 'klondikeRules':
      return dialog(
        'drawAndScore',
        [say(takesNewRules(shell) ? 'rulesApplyNow' : 'rulesApplyLater')],
        switches('drawOne', 'drawThree'),
        switches('noScore', 'standardScore', 'vegasScore'),
        switches('timed'),
        switches('carryTotal'),
        [close, buttonFor(shell, 'newDeal')],
      );
    case 'dealByNumber':
      return dealDialog(shell, name);
    case 'howMany': {
      const choices = name.parts.map((move) => [
        { label: inWords(shell, say('cards', move.count)), run: () => act(shell, { kind: 'move', move }) },
      ]);
      return dialog('howMany', [], ...choices, [cancel]);
    }
    case 'whichBoard': {
      const labels: WordKey[] = ['linesAreColumns', 'linesAreRows'];
      const choices = name.readings.map((board, at) => [
        {
          label: wordFor(shell, labels[at]),
          run: () => openText(shell, board),
        },
      ]);
      return dialog('board', [say('twoReadings')], ...choices, [cancel]);
    }
    case 'won':
      return winDialog(shell);
    case 'titleScreen': {
      const { tag } = shell.app.locale.language;
      const languages = LANGUAGE_TAGS.map((id) => ({
        ...buttonFor(shell, id),
        checked: id === tag,
        stays: true,
      }));
      const ways = buttonsFor(shell, 'asInTheBook', 'inComfort', 'theBasic');
      const buttons = name.hasClose ? [...ways, close] : ways;
      return {
        ...dialog('titleHeading', [say('titleText')], languages, buttons),
        edge: 'bottom',
        steadyRows: 0,
      };
    }
    case 'cardLook':
      return {
        ...dialog('cardLook', [], switches(...CARD_STYLES), switches(...BACK_NAMES), [close]),
        edge: 'top',
      };
    case 'lost': {
      const waysBack = [
        ...(name.wasNeverWinnable ? [] : [buttonsFor(shell, 'backToWinnable')]),
        [...buttonsFor(shell, 'undo', 'restart', 'newDeal'), close],
      ];
      return dialog(
        'lost',
        [name.reason],
        ...(hasMoved(shell) ? waysBack : [[buttonFor(shell, 'newDeal'), close]]),
      );
    }
  }
}
