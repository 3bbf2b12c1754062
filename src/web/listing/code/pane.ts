// A CodeMirror pane whose lines can be marked from outside.
import { type Extension, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';
import type { LineMark } from '../../../listing/debug/progress.ts';
import { element } from '../../page/dom.ts';

class Note extends WidgetType {
  private readonly text: string;

  constructor(text: string) {
    super();
    this.text = text;
  }

  override eq(other: Note): boolean {
    return other.text === this.text;
  }

  toDOM(): HTMLElement {
    return element('div', { class: 'note' }, this.text);
  }
}

const setMarks = StateEffect.define<DecorationSet>();
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function markable(onChoose: (line: number) => void): Extension {
  return [
    marks,
    EditorView.lineWrapping,
    // CodeMirror rewrites its element's classes, so this one must go through it.
    EditorView.editorAttributes.of({ class: 'keeps-keys' }),
    EditorView.updateListener.of(({ state, transactions }) => {
      if (transactions.some((transaction) => transaction.isUserEvent('select'))) {
        queueMicrotask(() => onChoose(state.doc.lineAt(state.selection.main.head).number));
      }
    }),
  ];
}

export function markLines(view: EditorView, lines: readonly LineMark[]): void {
  const { doc } = view.state;
  const ranges = lines
    .filter(({ line }) => line >= 1 && line <= doc.lines)
    .flatMap(({ line, classes, note }) => [
      Decoration.line({ class: classes }).range(doc.line(line).from),
      ...(note
        ? [Decoration.widget({ widget: new Note(note), block: true, side: 1 }).range(doc.line(line).to)]
        : []),
    ]);
  view.dispatch({ effects: setMarks.of(Decoration.set(ranges, true)) });
}

function topOf(view: EditorView, line: number): number {
  return view.lineBlockAt(view.state.doc.line(Math.max(1, Math.min(view.state.doc.lines, line))).from).top;
}

/** How far below the top of the pane a line stands. */
export function heightOf(view: EditorView, line: number): number {
  return topOf(view, line) - view.scrollDOM.scrollTop;
}

/** When each pane was last scrolled by us. The scroll events that follow are not the reader's. */
const broughtAt = new WeakMap<EditorView, number>();
const ECHO_MILLISECONDS = 250;

/** Calls `follow` with the line a third of the way down, each time that the reader scrolls. */
export function onScroll(view: EditorView, follow: (line: number) => void): void {
  const { scrollDOM } = view;
  for (const type of ['wheel', 'touchmove', 'pointerdown']) {
    scrollDOM.addEventListener(type, () => broughtAt.delete(view), { passive: true });
  }
  scrollDOM.addEventListener('scroll', () => {
    if (performance.now() - (broughtAt.get(view) ?? 0) < ECHO_MILLISECONDS) return;
    const { from } = view.lineBlockAtHeight(scrollDOM.scrollTop + scrollDOM.clientHeight / 3);
    follow(view.state.doc.lineAt(from).number);
  });
}

/** Scrolls a line to that height. With none, it scrolls only a line that is out of sight, to a third of the way down. */
export function bring(view: EditorView, line: number, height?: number): number {
  const room = view.scrollDOM.clientHeight;
  const now = heightOf(view, line);
  const isInSight = now >= 16 && now < room - 48;
  const usual = isInSight ? now : Math.round(room / 48) * 16;
  const wanted = height === undefined ? usual : Math.max(0, Math.min(room - 32, height));
  const { from } = view.state.doc.line(Math.max(1, Math.min(view.state.doc.lines, line)));
  broughtAt.set(view, performance.now());
  view.dispatch({ effects: EditorView.scrollIntoView(from, { y: 'start', yMargin: wanted }) });
  return wanted;
}
