import { layoutDialog } from '../../tui/dialog.ts';
import { layoutMenu } from '../../tui/menu.ts';
import type { PanelLayout } from '../../tui/widgets.ts';
import type { OpenPanel } from '../model/panel.ts';
import { layoutOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { buildPanel } from '../panels/dialogs.ts';
import { barSpots } from './menu-bar.ts';

export function layoutPanel(shell: Shell, { name, page }: OpenPanel): PanelLayout {
  const panel = buildPanel(shell, name);
  const { mode } = layoutOf(shell);
  if (panel.kind === 'dialog') return layoutDialog(panel, mode, page);
  const title = name.kind === 'menu' ? barSpots(shell)[name.slot] : undefined;
  return layoutMenu(panel, mode, Math.max(1, (title?.column ?? 1) - 1));
}
