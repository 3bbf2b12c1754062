// The BASIC and its TypeScript twin, side by side.
import { listing } from 'virtual:listing';
import { blocks, twinFiles } from 'virtual:twins';
import { EditorState } from '@codemirror/state';
import { EditorView, lineNumbers } from '@codemirror/view';
import { type Block, blocksOfLines, type Paired, type Span } from '../../../listing/blocks.ts';
import type { LineMark } from '../../../listing/debug/progress.ts';
import { element, setText } from '../../page/dom.ts';
import { createEditor, type Editor, type EditorEvents } from './editor.ts';
import { TYPESCRIPT } from './highlighting.ts';
import { bring, heightOf, markable, markLines, onScroll } from './pane.ts';

export interface CodePanes {
  readonly editor: Editor;
  readonly basic: HTMLElement;
  readonly twin: HTMLElement;
  showName(name: string): void;
  /** Pairs the text's lines anew. Another program than ours has no twins. */
  pair(isOurs: boolean): void;
  /** The block of each line. There are none for a program without twins. */
  pairs(): readonly Paired[];
  /** Marks a line's block in both panes, and brings them into sight: at that height, if one is given. */
  reveal(line: number, height?: number): void;
  mark(marks: readonly LineMark[], currentLine: number | null): void;
}

const ORIGINAL = listing.split('\n');

function linesIn({ first, last }: Span): number[] {
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}

export function codePanes(events: EditorEvents): CodePanes {
  let lines: readonly Paired[] = [];
  let chosen: Block | undefined;
  let given: { marks: readonly LineMark[]; currentLine: number | null } = { marks: [], currentLine: null };
  let file = '';
  const editor = createEditor({
    ...events,
    chose(line) {
      choose(line, (first) => heightOf(editor.view, first));
      events.chose(line);
    },
  });
  const extensions = [
    TYPESCRIPT,
    lineNumbers(),
    EditorState.readOnly.of(true),
    markable(chooseTwin),
    EditorView.contentAttributes.of({ 'aria-label': 'TypeScript', inputmode: 'none', tabindex: '0' }),
  ];
  const twinView = new EditorView({ extensions });
  const name = element('h3');
  const title = element('h3');
  const why = element('p', { class: 'why', lang: 'en' });

  function draw(): void {
    const graded = lines.map(({ block, isEdited }, above) => ({
      line: above + 1,
      classes: `grade-${isEdited ? 'changed' : block?.grade}${block && block === chosen ? ' chosen' : ''}`,
    }));
    markLines(editor.view, [...graded, ...given.marks]);
    const isCurrent = given.currentLine !== null && lines[given.currentLine - 1]?.block === chosen;
    markLines(
      twinView,
      chosen
        ? linesIn(chosen.twin).map((line) => ({ line, classes: isCurrent ? 'chosen lit' : 'chosen' }))
        : [],
    );
    setText(why, chosen?.why ?? '');
  }

  function firstLineOf(block: Block): number {
    return lines.findIndex((each) => each.block === block) + 1;
  }

  function choose(line: number, heightFor: (first: number) => number): void {
    const block = lines[line - 1]?.block;
    const height = heightFor(block ? firstLineOf(block) : line);
    chosen = block;
    if (block && block.twin.file !== file) {
      file = block.twin.file;
      setText(title, file);
      twinView.setState(EditorState.create({ doc: twinFiles[file], extensions }));
    }
    draw();
    if (block) bring(twinView, block.twin.first, height);
  }

  /** Where twins lie in one another, the smallest is meant. */
  function chooseTwin(line: number): void {
    const around = blocks.filter(({ twin }) => twin.file === file && line >= twin.first && line <= twin.last);
    const [block] = around.sort(
      (one, other) => one.twin.last - one.twin.first - (other.twin.last - other.twin.first),
    );
    if (!block || firstLineOf(block) === 0) return;
    chosen = block;
    draw();
    bring(editor.view, firstLineOf(block), heightOf(twinView, block.twin.first));
  }

  onScroll(editor.view, (line) => {
    if (lines[line - 1]?.block) choose(line, (first) => heightOf(editor.view, first));
  });
  onScroll(twinView, chooseTwin);

  return {
    editor,
    basic: element('div', { id: 'basic', class: 'pane' }, name, editor.view.dom),
    showName: (text) => setText(name, text),
    twin: element('div', { id: 'twin', class: 'pane' }, title, twinView.dom, why),
    pairs: () => lines,
    pair(isOurs) {
      const edited = editor.text().split('\n');
      lines = isOurs && edited.length < 4 * ORIGINAL.length ? blocksOfLines(blocks, ORIGINAL, edited) : [];
      draw();
    },
    reveal: (line, height) => choose(line, (first) => bring(editor.view, line, height) - 16 * (line - first)),
    mark(marks, currentLine) {
      given = { marks, currentLine };
      draw();
    },
  };
}
