import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { unifiedMergeView } from '@codemirror/merge';
import { closeSearchPanel, search, searchKeymap } from '@codemirror/search';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { drawSelection, EditorView, type KeyBinding, keymap, lineNumbers } from '@codemirror/view';
import { ENGLISH, type Language, say, written } from '../../../words/phrase.ts';
import { BASIC } from './highlighting.ts';
import { markable } from './pane.ts';

export interface EditorEvents {
  /** `moved` gives the new number of a line. */
  edited(moved: (line: number) => number): void;
  chose(line: number): void;
  toggleBreakpoint(line: number): void;
}

export interface Editor {
  readonly view: EditorView;
  text(): string;
  line(): number;
  /** Another program: undo does not lead back from it. */
  open(text: string): void;
  /** An edit like any other. */
  replace(text: string): void;
  moveTo(line: number): void;
  /** Shows the lines that differ from this text, with the old ones above them. Null shows none. */
  compareWith(original: string | null): void;
  speak(language: Language): void;
}

const LEAVING_MILLISECONDS = 2000;

/** After Esc, Tab leaves. CodeMirror alone forgets that when the Esc has ended a selection. */
const LEAVING: KeyBinding = {
  key: 'Escape',
  run(view) {
    view.setTabFocusMode(LEAVING_MILLISECONDS);
    return false;
  },
};

/** CodeMirror looks a phrase up by its English. */
function phrasesIn(language: Language): Extension {
  const english = written(say('searchPanel'), ENGLISH).split(',');
  const own = written(say('searchPanel'), language).split(',');
  return EditorState.phrases.of(Object.fromEntries(english.map((phrase, index) => [phrase, own[index]])));
}

export function createEditor(events: EditorEvents): Editor {
  const phrases = new Compartment();
  const comparison = new Compartment();
  let spoken: Extension = [];
  const extensions: Extension = [
    BASIC,
    history(),
    drawSelection(),
    search({ top: true }),
    keymap.of([LEAVING, ...defaultKeymap, ...historyKeymap, ...searchKeymap, indentWithTab]),
    comparison.of([]),
    markable(events.chose),
    EditorView.contentAttributes.of({ 'aria-label': 'BASIC', tabindex: '0' }),
    lineNumbers({
      domEventHandlers: {
        mousedown(view, { from }) {
          events.toggleBreakpoint(view.state.doc.lineAt(from).number);
          return true;
        },
      },
    }),
    EditorView.updateListener.of(({ docChanged, changes, startState, state }) => {
      const moved = (line: number): number =>
        state.doc.lineAt(changes.mapPos(startState.doc.line(Math.min(line, startState.doc.lines)).from, 1))
          .number;
      if (docChanged) queueMicrotask(() => events.edited(moved));
    }),
  ];
  const view = new EditorView({ extensions: [extensions, phrases.of(spoken)] });
  return {
    view,
    text: () => view.state.doc.toString(),
    line: () => view.state.doc.lineAt(view.state.selection.main.head).number,
    open: (doc) => view.setState(EditorState.create({ doc, extensions: [extensions, phrases.of(spoken)] })),
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    moveTo: (line) =>
      view.dispatch({
        selection: { anchor: view.state.doc.line(Math.min(line, view.state.doc.lines)).from },
      }),
    compareWith(original) {
      const merge =
        original === null ? [] : unifiedMergeView({ original, mergeControls: false, gutter: false });
      view.dispatch({ effects: comparison.reconfigure(merge) });
    },
    speak(language) {
      spoken = phrasesIn(language);
      // An open panel would keep its old words.
      closeSearchPanel(view);
      view.dispatch({ effects: phrases.reconfigure(spoken) });
    },
  };
}
