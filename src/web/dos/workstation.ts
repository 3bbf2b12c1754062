// A monitor, a keyboard and a mouse for a BASIC program.

import { releaseKey, strikeKey } from '../../basic/machine/keys.ts';
import type { Machine } from '../../basic/machine/machine.ts';
import type { Program } from '../../basic/program.ts';
import type { InputEvent, InputKind } from '../../listing/input-queue.ts';
import type { Click } from '../../listing/verify/cases.ts';
import { exactCode } from '../../pc/code-pages/all.ts';
import { ALT, CTRL, characterKey, type Key, namedKey, SHIFT } from '../../pc/keyboard.ts';
import { pointAt, pointerCell, setButton } from '../../pc/mouse.ts';
import { drawMouseCursor, paperOf, type Screen } from '../../pc/screen.ts';
import { cellUnder, type Display, openDisplay, showScreen, takeAllButtons } from '../page/display.ts';
import { element } from '../page/dom.ts';

/** `click` says where a button has gone down. */
export type Send = (event: InputEvent, kind: InputKind, click?: Click) => void;

/** The DOM counts left, middle, right; the driver left, right, middle. */
const BUTTONS = [0, 2, 1];
/** A VGA card blinks its cursor every 16 frames of 70 a second, and its characters every 32. */
const BLINK_MILLISECONDS = 114;

/** Characters come as text instead, so that every keyboard's do. */
function keyOf(event: KeyboardEvent): Key | undefined {
  const { key, code, shiftKey, ctrlKey, altKey, metaKey } = event;
  const shifts = (shiftKey ? SHIFT : 0) | (ctrlKey ? CTRL : 0) | (altKey ? ALT : 0);
  // Ctrl with Alt is how Windows sends AltGr.
  if (metaKey || (ctrlKey && altKey)) return undefined;
  if (key.length > 1) return altKey ? undefined : namedKey(key, shifts);
  // The browser keeps the chords that reload, close and paste, and a Mac types characters with Alt.
  const isOurs = ctrlKey
    ? /^Key[^RWTLV]$/.test(code)
    : altKey && /^[a-z]$/i.test(key) && code.startsWith('Key');
  return isOurs ? namedKey(code[3], shifts) : undefined;
}

/** Ctrl+Break. Windows names it Cancel. */
export function isBreak({ key, ctrlKey }: KeyboardEvent): boolean {
  return ctrlKey && (key === 'Pause' || key === 'Cancel');
}

export interface Workstation {
  readonly display: Display;
  /** Takes the focus, and brings up a phone's keyboard. */
  readonly field: HTMLInputElement;
  /** Brings up a phone's keyboard at the next focus, whether or not the program asks for a line. */
  showKeyboard(): void;
  /** `showsWork` gives the page that is being drawn on, in place of the visible one. */
  show(program: Program, showsWork?: boolean): void;
}

export function openWorkstation(holder: HTMLElement, send: Send): Workstation {
  const display = openDisplay(holder);
  const { canvas } = display;
  const field = element('input', {
    class: 'unseen keeps-keys',
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
    inputmode: 'none',
  });
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  let isPointing = false;
  let wantsKeyboard = false;
  holder.append(field);
  takeAllButtons(display);

  const type = (key: (machine: Machine) => Key): void =>
    send((machine) => strikeKey(machine, key(machine)), 'press');
  /** The Latin letter on the last key, for a program that lacks the character that the key types. */
  let keyCap = '?';
  field.onkeydown = (event) => {
    const letter = /^Key(.)$/.exec(event.code)?.[1] ?? '?';
    keyCap = event.shiftKey ? letter : letter.toLowerCase();
    const key = keyOf(event);
    // Shift+Tab is left to the browser, so that the keyboard can get out again.
    if (!key || event.defaultPrevented || (event.key === 'Tab' && event.shiftKey)) return;
    event.preventDefault();
    type(() => key);
  };
  field.oninput = () => {
    const standIn = (field.value.length === 1 ? keyCap : '?').charCodeAt(0);
    for (const character of field.value) {
      type(({ codePage }) =>
        characterKey(exactCode(codePage, character) < 0 ? standIn : exactCode(codePage, character)),
      );
    }
    field.value = '';
    keyCap = '?';
  };
  field.onkeyup = () => send(releaseKey, 'other');

  const point = (event: PointerEvent, isDown?: boolean): void => {
    const cell = cellUnder(display, event);
    const button = BUTTONS[event.button] ?? 0;
    isPointing = event.pointerType !== 'touch';
    send(
      ({ mouse, video }) => {
        pointAt(mouse, video, cell);
        if (isDown !== undefined) setButton(mouse, button, isDown);
      },
      isDown ? 'click' : 'other',
      isDown ? { ...cell, button } : undefined,
    );
  };
  canvas.onpointerdown = (event) => {
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    field.focus({ preventScroll: true });
    point(event, true);
  };
  canvas.onpointerup = (event) => point(event, false);
  canvas.onpointermove = (event) => point(event);
  canvas.onpointerleave = () => {
    isPointing = false;
  };

  function show(program: Program, showsWork = false): void {
    const { video, mouse, isEditing } = program.machine;
    const live = program.screen();
    const phase = calm.matches ? 0 : Math.floor(performance.now() / BLINK_MILLISECONDS);
    const bytes = (showsWork ? video.page(video.activePage) : live.bytes).slice();
    for (let at = 1; phase % 4 > 1 && at < bytes.length; at += 2) {
      if (bytes[at] > 127) bytes[at] = paperOf(bytes[at]) * 0x11;
    }
    const screen: Screen = { ...live, bytes, cursor: phase % 2 === 0 ? live.cursor : undefined };
    const showsPointer = mouse.visibility === 0 && isPointing;
    if (showsPointer) drawMouseCursor(screen, pointerCell(mouse, video));
    canvas.style.cursor = showsPointer ? 'none' : '';
    field.inputMode = isEditing || wantsKeyboard ? 'text' : 'none';
    showScreen(display, screen);
  }

  function showKeyboard(): void {
    wantsKeyboard = true;
    field.blur();
    field.inputMode = 'text';
  }

  return { display, field, show, showKeyboard };
}
