// Menus and dialogs. The first table needs none, so a page fetches this later and hands it to the shell.
import { drawPanel } from '../tui/draw.ts';
import { hoverPanel, keyPanel, pressPanel } from './input/panel.ts';
import type { PanelKit } from './model/state.ts';
import { typeInto } from './panels/deal-question.ts';
import { layoutPanel } from './view/panel.ts';

export { focusItem } from './input/panel.ts';
export { buildPanel } from './panels/dialogs.ts';

export const PANEL_KIT: PanelKit = {
  draw: (screen, shell, open) => drawPanel(screen, layoutPanel(shell, open), open.focus),
  press: pressPanel,
  hover: hoverPanel,
  key: keyPanel,
  type: typeInto,
};
