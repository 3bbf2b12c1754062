import type { Cell, TextScreen } from '../pc/screen.ts';
import type { Tune } from '../pc/speaker.ts';
import { fanned } from '../session/fan.ts';
import type { Options } from '../session/options.ts';
import { type Sitting, saveSitting } from '../session/saves.ts';
import type { Vault } from '../session/vault.ts';
import type { TableClick } from '../table/clicks.ts';
import type { Game } from '../table/game.ts';
import type { Move, Place } from '../table/stacks.ts';
import type { Language, Phrase } from '../words/phrase.ts';
import type { Host } from './host.ts';
import type { Panel } from './widgets.ts';

/** Something that moves on the screen. The game is ahead of it, so it can end at any frame. */
export interface Animation {
  readonly frameMilliseconds: number;
  /** Whether the click that ends it should do nothing else. */
  readonly takesClick: boolean;
  draw(screen: TextScreen): void;
  /** Goes to the next frame, or returns false if there is none. */
  advance(): boolean;
}

export interface Drag {
  readonly grabbed: Cell;
  at: Cell;
  isLifted: boolean;
  /** The press was on the marked card, so a release without a drag lets go. */
  readonly letsGo: boolean;
}

export interface Shell {
  readonly host: Host;
  readonly vault: Vault | null;
  options: Options;
  sitting: Sitting;
  savedAt: number;
  /** What the status line says in place of its keys. */
  note: Phrase | null;
  /** It is built anew for each use, so that it shows the present options and language. */
  panel: { readonly build: () => Panel; focus: number } | null;
  /** The item of the menu bar that Tab has reached. */
  barFocus: number | null;
  /** Whether the source was chosen as a pile, by a finger or a key. */
  isPileChosen: boolean;
  pointer: Cell | null;
  /** Where the arrow keys are. */
  cursor: Place | null;
  /** A card that the Listing view points at. It may be buried, so it is only drawn, never chosen. */
  spotlight: Place | null;
  drag: Drag | null;
  lastPick: { readonly place: Place; readonly time: number } | null;
  lastClick: TableClick | null;
  hint: Move | null;
  /** The solver's move for each position on the lines that it has found. */
  readonly advice: Map<string, { readonly move: Move; readonly isSure: boolean }>;
  hasWarned: boolean;
  /** The next step of Show me, while that runs. */
  demonstration: (() => void) | null;
  /** The cards as last drawn, and what that drawing depends on. */
  laidOut: { readonly state: readonly unknown[]; readonly bytes: Uint8Array } | null;
  animations: Animation[];
  /** When the next frame or demonstrated move is due. */
  due: number;
  /** When the clock was last read, or null while the page is hidden. */
  clockRead: number | null;
}

export function languageOf({ options, host }: Shell): Language {
  return options.language ?? host.language();
}

/** The game as it is laid out on the screen. */
export function viewOf({ sitting, options }: Shell): Game {
  return options.fan ? fanned(sitting.session.game) : sitting.session.game;
}

export function tell(shell: Shell, note: Phrase): void {
  shell.note = note;
  shell.host.announce(note);
}

export function sound({ options, host }: Shell, tune: Tune): void {
  if (!options.muted) host.sound(tune);
}

export function save(shell: Shell): void {
  const { vault, sitting, host } = shell;
  // The latest save is the one that opens next time, so no two may tie.
  shell.savedAt = Math.max(host.now(), shell.savedAt + 1);
  if (vault) saveSitting(vault, sitting, shell.savedAt, host.uniqueId);
}

/** `focus` counts the items of all groups. */
export function openPanel(shell: Shell, build: () => Panel, focus = 0): void {
  shell.panel = { build, focus };
  shell.drag = null;
}

/** Drops all that belonged to the position before. */
export function forgetPosition(shell: Shell): void {
  shell.host.stopSolving();
  shell.note = null;
  shell.hint = null;
  shell.spotlight = null;
  shell.drag = null;
  shell.lastPick = null;
  shell.animations = [];
  // Cards have moved, so the cursor falls back to the top of its stack.
  const stack = shell.cursor?.stack;
  shell.cursor = stack ? { stack, index: shell.sitting.session.table.ptrs[stack] } : null;
}
