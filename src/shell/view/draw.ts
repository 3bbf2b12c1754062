import { SOLIT_PALETTE } from '../../pc/palette.ts';
import { drawMouseCursor, isSameSize, openScreen, type TextScreen } from '../../pc/screen.ts';
import { drawPanel } from '../../tui/draw.ts';
import { layoutOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { drawMenuBar } from './menu-bar.ts';
import { layoutPanel } from './panel.ts';
import { drawPreview, drawTitle } from './showcase.ts';
import { drawStatusLine } from './status-line.ts';
import { drawTable } from './table.ts';

/** The whole screen, as the player sees it. */
export function drawShell(shell: Shell, reused?: TextScreen): TextScreen {
  const { app, game, position, host } = shell;
  const layout = layoutOf(shell);
  const { codePage } = app.locale;
  const fits = reused && isSameSize(reused, layout.mode) && reused.codePage === codePage;
  const screen = fits ? reused : openScreen(layout.mode, SOLIT_PALETTE, codePage);
  const [animation] = position.animations;
  const panel = game.panel?.name;
  if (panel?.kind === 'titleScreen') {
    drawTitle(screen, shell);
  } else {
    if (panel?.kind === 'cardLook') drawPreview(screen, shell);
    else if (animation) animation.draw(screen, layout);
    else drawTable(screen, shell);
    drawMenuBar(screen, shell, panel?.kind === 'menu' ? panel.slot : app.barFocus);
    drawStatusLine(screen, shell);
  }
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
