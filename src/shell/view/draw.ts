import { SOLIT_PALETTE } from '../../pc/palette.ts';
import { drawMouseCursor, isSameSize, openScreen, type TextScreen } from '../../pc/screen.ts';
import { layoutDialog } from '../../tui/dialog.ts';
import { drawPanel } from '../../tui/draw.ts';
import { layoutMenu } from '../../tui/menu.ts';
import type { PanelLayout } from '../../tui/widgets.ts';
import type { OpenPanel } from '../model/panel.ts';
import { layoutOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { buildPanel } from '../panels/dialogs.ts';
import { barSpots, drawMenuBar } from './menu-bar.ts';
import { drawStatusLine } from './status-line.ts';
import { drawTable } from './table.ts';

export function layoutPanel(shell: Shell, { name, page }: OpenPanel): PanelLayout {
  const panel = buildPanel(shell, name);
  const { mode } = layoutOf(shell);
  if (panel.kind === 'dialog') return layoutDialog(panel, mode, page);
  const title = name.kind === 'menu' ? barSpots(shell)[name.slot] : undefined;
  return layoutMenu(panel, mode, Math.max(1, (title?.column ?? 1) - 1));
}

/** The whole screen, as the player sees it. */
export function drawShell(shell: Shell, reused?: TextScreen): TextScreen {
  const { app, game, position, host } = shell;
  const layout = layoutOf(shell);
  const { codePage } = app.locale;
  const fits = reused && isSameSize(reused, layout.mode) && reused.codePage === codePage;
  const screen = fits ? reused : openScreen(layout.mode, SOLIT_PALETTE, codePage);
  const [animation] = position.animations;
  if (animation) animation.draw(screen, layout);
  else drawTable(screen, shell);
  drawMenuBar(screen, shell, game.panel?.name.kind === 'menu' ? game.panel.name.slot : app.barFocus);
  drawStatusLine(screen, shell);
  if (game.panel && !host.isTouch()) drawPanel(screen, layoutPanel(shell, game.panel), game.panel.focus);
  if (app.pointer) drawMouseCursor(screen, app.pointer);
  return screen;
}

/** The same without the pointer and the cursor, for a file. */
export function drawStill(shell: Shell): TextScreen {
  return drawShell({
    ...shell,
    app: { ...shell.app, pointer: null },
    game: { ...shell.game, cursor: undefined },
  });
}
